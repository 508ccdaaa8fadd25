<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>swell-webgpu</artifactId>
  <name>Swell WebGPU</name>
  <description>A WebGPU library for Java that a mistake cannot crash, over wgpu-native</description>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The file's name tells the operating system, and the folder the processor. -->
      <resource>
        <directory>${wgpu.home}/lib</directory>
        <targetPath>META-INF/natives/${os.arch}</targetPath>
        <includes>
          <include>libwgpu_native.so</include>
          <include>libwgpu_native.dylib</include>
          <include>wgpu_native.dll</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- All that scripts/generate-bindings writes, and nothing else. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/main/generated</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <!-- The generators run from source. They are compiled here to be linted. -->
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${project.basedir}/../scripts/generator</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <wgpu.home>${wgpu.home}</wgpu.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>compatible</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <sourceFileExcludes>
                <!-- It would bring in every exported package, whatever else is excluded. -->
                <exclude>module-info.java</exclude>
                <exclude>**/ffi/**</exclude>
                <exclude>**/internal/**</exclude>
              </sourceFileExcludes>
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <detectJavaApiLink>false</detectJavaApiLink>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
