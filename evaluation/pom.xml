<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.senserank</groupId>
    <artifactId>senserank</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>senserank-evaluation</artifactId>
  <description>Data sets, metrics, baselines and reports.</description>

  <dependencies>
    <dependency>
      <groupId>org.senserank</groupId>
      <artifactId>senserank-input</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.senserank</groupId>
      <artifactId>senserank-webgraph-loader</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.carrot2</groupId>
      <artifactId>carrot2-core</artifactId>
      <version>${carrot2.version}</version>
    </dependency>
    <!-- From 2.1 on MALLET is Apache-2.0 and needs only HPPC, which Carrot2 brings. -->
    <dependency>
      <groupId>cc.mallet</groupId>
      <artifactId>mallet</artifactId>
      <version>2.1.1</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.18.0</version>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>mockwebserver</artifactId>
      <version>4.12.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
