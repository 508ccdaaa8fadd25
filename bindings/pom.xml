<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.swell</groupId>
    <artifactId>swell-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>swell-webgpu</artifactId>
  <name>Swell WebGPU</name>
  <description>WebGPU for Java over wgpu-native, with checked calls, typed data and repairs for known shader compiler faults</description>

  <properties>
    <!-- A folder with the user's own wgpu-native, like SWELL_WGPU_HOME. -->
    <wgpu.home/>
    <wgpu.platforms>this</wgpu.platforms>
    <wgpu.output>${project.build.directory}/wgpu-native</wgpu.output>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The file's name tells the operating system, and the folder the processor. -->
      <resource>
        <directory>${wgpu.output}/natives</directory>
        <targetPath>META-INF/natives</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- Through Ant, so that the cure for a failure is in Maven's own last words. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <?m2e execute onConfiguration?>
            <id>fetch-wgpu-native</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <fail message="Swell needs JDK 22 or later, and Maven is running on ${java.version}. Set JAVA_HOME, or the JDK of the IDE's project.">
                  <condition>
                    <not>
                      <javaversion atleast="22"/>
                    </not>
                  </condition>
                </fail>
                <delete dir="${wgpu.output}"/>
                <delete dir="${project.build.outputDirectory}/META-INF/natives"/>
                <exec executable="${java.home}/bin/java" dir="${user.dir}" errorproperty="cure" resultproperty="status">
                  <arg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
                  <arg value="-Dwgpu.home=${wgpu.home}"/>
                  <arg file="../scripts/natives/FetchWgpu.java"/>
                  <arg file="../scripts/lib/wgpu-native.sha256"/>
                  <arg file="${wgpu.output}"/>
                  <arg value="${wgpu.platforms}"/>
                </exec>
                <fail message="${cure}">
                  <condition>
                    <isfailure code="${status}"/>
                  </condition>
                </fail>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- All that scripts/generate-bindings writes, and nothing else. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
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
              <!-- These programs run from source. They are compiled here to be linted. -->
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${project.basedir}/../scripts/generator</root>
                <root>${project.basedir}/../scripts/natives</root>
                <root>${project.basedir}/../scripts/setup</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <wgpu.output>${wgpu.output}</wgpu.output>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>all-platforms</id>
      <properties>
        <wgpu.platforms>all</wgpu.platforms>
      </properties>
    </profile>
  </profiles>
</project>
