<?xml version="1.0" encoding="UTF-8"?>
<!-- A small configset for Solr 9 and 10, standalone or SolrCloud, with SenseRank on /select. -->
<config>
  <luceneMatchVersion>9.12</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>

  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
    <autoCommit>
      <maxTime>15000</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
  </updateHandler>

  <query>
    <filterCache size="512"/>
    <queryResultCache size="512"/>
    <documentCache size="512"/>
    <!-- Without this, the cache holds the whole text of every hit, however long. -->
    <enableLazyFieldLoading>true</enableLazyFieldLoading>
    <queryResultWindowSize>20</queryResultWindowSize>
    <queryResultMaxDocsCached>200</queryResultMaxDocsCached>
  </query>

  <searchComponent name="clustering" class="org.senserank.solr.SenseClusteringComponent">
    <lst name="engine">
      <str name="name">senserank</str>
      <str name="clustering.fields">title, snippet, text</str>
      <str name="clustering.languageField">lang</str>
      <str name="clustering.urlField">url</str>
      <str name="clustering.rankField">rank</str>
      <str name="clustering.linksField">links</str>
      <str name="clustering.vectorField">vector</str>
    </lst>

    <!-- These two are available when Solr starts with SOLR_MODULES=clustering. -->
    <lst name="engine">
      <str name="name">lingo</str>
      <bool name="optional">true</bool>
      <str name="clustering.algorithm">Lingo</str>
      <str name="clustering.fields">title, snippet, text</str>
      <str name="clustering.languageField">lang</str>
    </lst>
    <lst name="engine">
      <str name="name">stc</str>
      <bool name="optional">true</bool>
      <str name="clustering.algorithm">STC</str>
      <str name="clustering.fields">title, snippet, text</str>
      <str name="clustering.languageField">lang</str>
    </lst>
  </searchComponent>

  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">edismax</str>
      <str name="qf">title snippet text</str>
      <str name="df">text</str>
      <str name="q.alt">*:*</str>
    </lst>
    <arr name="last-components">
      <str>clustering</str>
    </arr>
  </requestHandler>
</config>
