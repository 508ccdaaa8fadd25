<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>swell-canvas</artifactId>
  <name>Swell Canvas</name>
  <description>A window, its frame loop and its input for any WebGPU renderer</description>

  <dependencies>
    <dependency>
      <groupId>dev.swell</groupId>
      <artifactId>swell-webgpu</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-sdl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <!-- module-info requires these two, so their scope cannot be runtime. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-sdl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Made afresh, so that it never keeps what an earlier build for all platforms added. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- LWJGL's jars for different platforms have one module name, so they cannot all be dependencies. -->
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
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>${lwjgl.version}</version><classifier>natives-linux</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>${lwjgl.version}</version><classifier>natives-linux-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>${lwjgl.version}</version><classifier>natives-macos</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>${lwjgl.version}</version><classifier>natives-macos-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>${lwjgl.version}</version><classifier>natives-windows</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId><version>${lwjgl.version}</version><classifier>natives-windows-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-sdl</artifactId><version>${lwjgl.version}</version><classifier>natives-linux</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-sdl</artifactId><version>${lwjgl.version}</version><classifier>natives-linux-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-sdl</artifactId><version>${lwjgl.version}</version><classifier>natives-macos</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-sdl</artifactId><version>${lwjgl.version}</version><classifier>natives-macos-arm64</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-sdl</artifactId><version>${lwjgl.version}</version><classifier>natives-windows</classifier></artifactItem>
                    <artifactItem><groupId>org.lwjgl</groupId><artifactId>lwjgl-sdl</artifactId><version>${lwjgl.version}</version><classifier>natives-windows-arm64</classifier></artifactItem>
                  </artifactItems>
                  <excludes>META-INF/*,META-INF/versions/**</excludes>
                  <outputDirectory>${project.build.directory}/natives</outputDirectory>
                  <overWriteReleases>true</overWriteReleases>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Added to the finished jar. Otherwise their folders would be packages of the module, hidden from LWJGL. -->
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
