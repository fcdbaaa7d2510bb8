<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.senserank</groupId>
    <artifactId>senserank</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>senserank-benchmarks</artifactId>
  <description>Speed and stress measurements beside the peers. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>org.senserank</groupId>
      <artifactId>senserank-evaluation</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
