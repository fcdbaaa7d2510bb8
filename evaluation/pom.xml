<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.senserank</groupId>
    <artifactId>senserank</artifactId>
    <version>0.1.0</version>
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
  </dependencies>
</project>
