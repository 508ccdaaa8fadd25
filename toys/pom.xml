<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>swell-toys</artifactId>
  <name>Swell Toys</name>
  <description>Lets the host run shaders of Shadertoy and compute.toys</description>

  <properties>
    <!-- JOML's module names an incubating one, which javac and Javadoc warn of. -->
    <javac.lint>-Xlint:all,-incubating</javac.lint>
    <maven.javadoc.failOnWarnings>false</maven.javadoc.failOnWarnings>
    <doclint>all,-missing,-reference</doclint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-host</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>fontbox</artifactId>
      <version>3.0.5</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- This jar is a module that needs a Swing look and feel, so only its font is taken. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>default</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>font</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem><groupId>com.formdev</groupId><artifactId>flatlaf-fonts-jetbrains-mono</artifactId><version>2.304</version></artifactItem>
              </artifactItems>
              <includes>**/*-Bold.ttf,**/OFL.txt</includes>
              <outputDirectory>${project.build.outputDirectory}/dev/swell/toys/standins</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>test-helpers</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>../host/src/test/java/dev/swell/testing</sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
