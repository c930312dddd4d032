<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>perfchecker</groupId>
    <artifactId>workbench</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>julia-bridge</artifactId>
  <description>Finds Julia, supervises processes, builds environments and drives workers</description>

  <dependencies>
    <dependency>
      <groupId>perfchecker</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.pty4j</groupId>
      <artifactId>pty4j</artifactId>
      <version>0.13.12</version>
    </dependency>
  </dependencies>
</project>
