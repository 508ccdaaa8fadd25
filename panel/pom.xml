<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>swell-panel</artifactId>
  <name>Swell Panel</name>
  <description>Text, sliders and switches over any canvas</description>

  <dependencies>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-canvas</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-nuklear</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <!-- module-info requires this, so its scope cannot be runtime. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-nuklear</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- These jars are modules that need a Swing look and feel, so only their fonts are taken. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>default</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>fonts</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem><groupId>com.formdev</groupId><artifactId>flatlaf-fonts-inter</artifactId><version>4.1</version></artifactItem>
                <artifactItem><groupId>com.formdev</groupId><artifactId>flatlaf-fonts-jetbrains-mono</artifactId><version>2.304</version></artifactItem>
              </artifactItems>
              <includes>**/*-Regular.*,**/Inter-SemiBold.otf,com/**/*.txt</includes>
              <outputDirectory>${project.build.outputDirectory}/dev/swell/panel</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- As in the canvas's POM, which gives the reasons. -->
    <profile>
      <id>all-platforms</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>all-natives</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-nuklear</artifactId><version>${lwjgl.version}</version><classifier>natives-linux</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-nuklear</artifactId><version>${lwjgl.version}</version><classifier>natives-linux-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-nuklear</artifactId><version>${lwjgl.version}</version><classifier>natives-macos</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-nuklear</artifactId><version>${lwjgl.version}</version><classifier>natives-macos-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-nuklear</artifactId><version>${lwjgl.version}</version><classifier>natives-windows</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-nuklear</artifactId><version>${lwjgl.version}</version><classifier>natives-windows-arm64</classifier></artifactItem>
                  </artifactItems>
                  <excludes>META-INF/*,META-INF/versions/**</excludes>
                  <outputDirectory>${project.build.directory}/natives</outputDirectory>
                  <overWriteReleases>true</overWriteReleases>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <zip destfile="${project.build.directory}/${project.build.finalName}.jar" update="true"
                         basedir="${project.build.directory}/natives" filesonly="true"
                         modificationtime="${project.build.outputTimestamp}"/>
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
