<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>swell-examples</artifactId>
  <name>Swell examples</name>
  <description>Small programs and shaders, which the tests run</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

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
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-canvas</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-water</artifactId>
    </dependency>
    <!-- For the examples that draw in another toolkit's window. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-graphics</artifactId>
      <version>24.0.2</version>
    </dependency>
  </dependencies>
</project>
