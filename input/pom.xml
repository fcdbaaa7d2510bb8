<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.senserank</groupId>
    <artifactId>senserank</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>senserank-input</artifactId>
  <description>Reads text files and tables as people save them.</description>

  <dependencies>
  </dependencies>
</project>
