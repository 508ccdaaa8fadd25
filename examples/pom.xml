<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>swell-examples</artifactId>
  <description>Small programs and shaders, which the tests run</description>

  <dependencies>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-webgpu</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
  </dependencies>
</project>
