<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.hopcount</groupId>
    <artifactId>hopcount</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>faults</artifactId>
  <description>Runs the services as a cluster of real processes, breaks it, and checks the promises</description>

  <dependencies>
    <!-- For the programs of Postgres, Redis and Kafka, and their clients. -->
    <dependency>
      <groupId>io.hopcount</groupId>
      <artifactId>standalone</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
