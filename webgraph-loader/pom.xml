<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.senserank</groupId>
    <artifactId>senserank</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>senserank-webgraph-loader</artifactId>
  <description>Link graphs and crawls in, PageRank, a rank store out.</description>

  <dependencies>
    <dependency>
      <groupId>org.senserank</groupId>
      <artifactId>senserank-input</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.senserank</groupId>
      <artifactId>senserank-rank-store</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
