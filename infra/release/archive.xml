<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
  </formats>

  <!-- Every mode is given, since the builder's umask must not decide who can run it. -->
  <files>
    <file>
      <source>../../hopcount</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>../standalone/jvm.options</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../standalone/target/hopcount.jar</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../../dashboard/target/site/licenses.txt</source>
      <outputDirectory>licenses</outputDirectory>
      <destName>dashboard.txt</destName>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <!-- What the manual links to keeps its path. -->
    <fileSet>
      <directory>../..</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>infra/compose/admit-analysts</include>
        <include>infra/gateway/**</include>
        <include>infra/monitoring/**</include>
        <include>infra/postgres/**</include>
        <include>infra/server/**</include>
        <include>infra/standalone/src/test/resources/routes.txt</include>
        <include>schemas/src/main/resources/schemas/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>target/classes/META-INF/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <!-- Not standalone's own target/lib, which keeps the libraries of earlier builds. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>io.hopcount:standalone</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </dependencySet>
  </dependencySets>
</assembly>
