SenseRank is under the Apache License 2.0 (see LICENSE). It ships with the libraries below.

The command line uses them unchanged, as separate jars in cli/lib, where each keeps the licence and
notice files that its makers put in it. senserank-solr.jar holds a few of them under other package
names. Each library's source is at its address, and in Maven repositories under its coordinates.
Where several licences are listed, the library's own files say whether they are a choice.

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.name!library.artifactId} (${library.groupId}:${library.artifactId}:${library.version})
  Licence: ${entry.getValue()?join("; ")}
<#if library.url??>
  ${library.url}
</#if>

</#list>
