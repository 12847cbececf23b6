<#-- The form of libraries.txt. The release's LicencesTest reads it too. -->
The Java libraries in this build: coordinates, licences, name and home. Where there are several licences, see the library's own terms.

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
${library.groupId}:${library.artifactId}:${library.version} | ${entry.getValue()?join("; ")} | ${(library.name!library.artifactId)?replace("\\s+", " ", "r")} | ${library.url!""}
</#list>
