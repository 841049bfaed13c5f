<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ridgeline</groupId>
    <artifactId>ridgeline</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>ridgeline-spark</artifactId>
  <description>Sampling, fitting and prediction on Apache Spark, in one jar with the library.</description>

  <properties>
    <module.name>dev.ridgeline.spark</module.name>
    <!-- What spark-submit opens. The tests spend their time starting Spark, which the quick compiler does sooner. -->
    <argLine>
      -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --add-opens java.base/java.lang.invoke=ALL-UNNAMED
      --add-opens java.base/java.nio=ALL-UNNAMED --add-opens java.base/java.util=ALL-UNNAMED
      --add-opens java.base/sun.nio.ch=ALL-UNNAMED --add-opens java.base/jdk.internal.ref=ALL-UNNAMED
      -Dio.netty.tryReflectionSetAccessible=true
    </argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ridgeline</groupId>
      <artifactId>ridgeline-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- For the benchmark of prediction. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>class-path</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/class-path</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the first one's jar again. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <!-- A cluster's own jars come first on its class path, and include older versions of ours. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <dependencyReducedPomLocation>${project.build.directory}/reduced-pom.xml</dependencyReducedPomLocation>
              <artifactSet>
                <excludes>
                  <exclude>org.jspecify:*</exclude>
                  <exclude>com.google.code.findbugs:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Automatic-Module-Name>${module.name}</Automatic-Module-Name>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
              </transformers>
              <relocations>
                <relocation>
                  <pattern>org.jtransforms</pattern>
                  <shadedPattern>dev.ridgeline.shaded.jtransforms</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.visnow.jlargearrays</pattern>
                  <shadedPattern>dev.ridgeline.shaded.jlargearrays</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.ejml</pattern>
                  <shadedPattern>dev.ridgeline.shaded.ejml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>pabeles.concurrency</pattern>
                  <shadedPattern>dev.ridgeline.shaded.concurrency</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.hipparchus</pattern>
                  <shadedPattern>dev.ridgeline.shaded.hipparchus</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>tools.jackson</pattern>
                  <shadedPattern>dev.ridgeline.shaded.jackson</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <!-- The test with separate executors sends them the finished jar, and none of the jars that went into it. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <classpathDependencyExcludes>
            <exclude>dev.ridgeline:ridgeline-core</exclude>
            <exclude>com.github.wendykierp:*</exclude>
            <exclude>org.ejml:*</exclude>
            <exclude>org.hipparchus:*</exclude>
            <exclude>tools.jackson.*:*</exclude>
          </classpathDependencyExcludes>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <SPARK_LOCAL_HOSTNAME>127.0.0.1</SPARK_LOCAL_HOSTNAME>
            <SPARK_HOME>${project.build.directory}/spark-home</SPARK_HOME>
            <SPARK_SCALA_VERSION>2.13</SPARK_SCALA_VERSION>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
