<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.hopcount</groupId>
    <artifactId>hopcount</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dashboard</artifactId>
  <description>The web app, as static files under dashboard/ on the class path</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>build-site</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <!-- Folders count too, since removing a file changes only its folder. -->
                <uptodate property="built" targetfile="target/site.built">
                  <srcresources>
                    <fileset dir="." includes="src/** index.html licenses.ts package-lock.json tsconfig.json vite.config.ts"/>
                    <dirset dir="src"/>
                  </srcresources>
                </uptodate>
                <sequential unless:set="built">
                  <touch file="target/site.building"/>
                  <ant antfile="${npm.script}" target="npm">
                    <property name="arguments" value="run build"/>
                  </ant>
                  <move file="target/site.building" tofile="target/site.built" preservelastmodified="true"/>
                </sequential>
                <sync todir="${project.build.outputDirectory}/dashboard" overwrite="true">
                  <fileset dir="target/site"/>
                  <!-- A cluster's gateway serves this, since each service describes only its own calls. -->
                  <fileset dir="." includes="openapi.json"/>
                </sync>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Prettier, tsc, ESLint and the unit tests. -Dquick leaves them out. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>check-sources</id>
                <phase>test</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target xmlns:unless="ant:unless">
                    <uptodate property="checked" targetfile="target/sources.checked">
                      <srcresources>
                        <fileset dir="." includes="* src/**"/>
                        <dirset dir="src"/>
                      </srcresources>
                    </uptodate>
                    <sequential unless:set="checked">
                      <ant antfile="${npm.script}" target="npm">
                        <property name="arguments" value="run check"/>
                      </ant>
                      <touch file="target/sources.checked"/>
                    </sequential>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
