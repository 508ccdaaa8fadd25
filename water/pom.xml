<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>swell-water</artifactId>
  <name>Swell Water</name>
  <description>An ocean for your own scene: sea states, waves, wakes, buoyancy and drawing</description>

  <properties>
    <!-- JOML's module names an incubating one, which javac warns of though nothing here uses it. -->
    <javac.lint>-Xlint:all,-incubating</javac.lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-webgpu</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <!-- The manual's lines for a physics engine are tested against a real one. -->
    <dependency>
      <groupId>org.ode4j</groupId>
      <artifactId>core</artifactId>
      <version>0.5.4</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>junit</groupId>
          <artifactId>junit</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- javadoc has no switch for that warning. A broken link is an error, and still fails. -->
          <failOnWarnings>false</failOnWarnings>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
