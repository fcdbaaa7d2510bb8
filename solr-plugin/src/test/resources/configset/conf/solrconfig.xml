<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.12</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>
  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
  </updateHandler>
  <requestDispatcher>
    <requestParsers formdataUploadLimitInKB="2048"/>
  </requestDispatcher>
  <statsCache class="org.apache.solr.search.stats.ExactStatsCache"/>
  <query>
    <filterCache size="64"/>
    <queryResultCache size="64"/>
    <documentCache size="64"/>
    <cache name="senserank" size="64"/>
    <enableLazyFieldLoading>true</enableLazyFieldLoading>
  </query>

  <searchComponent name="clustering" class="org.senserank.solr.SenseClusteringComponent">
    <lst name="engine">
      <str name="name">missing</str>
      <bool name="optional">true</bool>
      <str name="clustering.algorithm">Lingo3G</str>
    </lst>
    <lst name="engine">
      <str name="name">default</str>
      <str name="clustering.fields">title, text</str>
    </lst>
    <lst name="engine">
      <str name="name">small</str>
      <str name="clustering.fields">title, text</str>
      <int name="clustering.maxResults">20</int>
      <int name="clustering.maxChars">200</int>
    </lst>
    <lst name="engine">
      <str name="name">lingo</str>
      <bool name="optional">false</bool>
      <str name="clustering.algorithm">org.carrot2.clustering.lingo.LingoClusteringAlgorithm</str>
      <str name="clustering.fields">title, text</str>
      <str name="clustering.resources">words</str>
      <int name="desiredClusterCount">30</int>
    </lst>
    <lst name="engine">
      <str name="name">signals</str>
      <str name="clustering.fields">title, text, notYetCreated</str>
      <str name="clustering.linksField">links</str>
      <str name="clustering.vectorField">floats</str>
      <str name="clustering.categoryFields">set</str>
    </lst>
  </searchComponent>

  <searchComponent name="elevator" class="solr.QueryElevationComponent">
    <str name="config-file">elevate.xml</str>
  </searchComponent>

  <initParams path="/select,/public,/threeRows,/grouped,/titles,/unscored,/singlePass">
    <lst name="defaults">
      <str name="df">text</str>
    </lst>
    <arr name="last-components">
      <str>elevator</str>
      <str>clustering</str>
    </arr>
  </initParams>

  <requestHandler name="/select" class="solr.SearchHandler"/>

  <!-- A handler that hides documents, and whose defaults reach the shards too. -->
  <requestHandler name="/public" class="solr.SearchHandler">
    <lst name="defaults">
      <bool name="clustering">true</bool>
      <bool name="facet">true</bool>
      <str name="facet.field">site</str>
    </lst>
    <lst name="appends">
      <str name="fq">-id:cat*</str>
    </lst>
  </requestHandler>

  <!-- Shards apply invariants again. -->
  <requestHandler name="/threeRows" class="solr.SearchHandler">
    <lst name="invariants">
      <int name="rows">3</int>
    </lst>
  </requestHandler>

  <requestHandler name="/grouped" class="solr.SearchHandler">
    <lst name="invariants">
      <bool name="group">true</bool>
      <str name="group.field">site</str>
    </lst>
  </requestHandler>

  <requestHandler name="/titles" class="solr.SearchHandler">
    <lst name="invariants">
      <str name="fl">id,title,score</str>
    </lst>
  </requestHandler>

  <requestHandler name="/unscored" class="solr.SearchHandler">
    <lst name="invariants">
      <str name="fl">id,title,text</str>
    </lst>
  </requestHandler>
  <requestHandler name="/singlePass" class="solr.SearchHandler">
    <lst name="invariants">
      <bool name="distrib.singlePass">true</bool>
    </lst>
    <shardHandlerFactory class="HttpShardHandlerFactory">
      <int name="socketTimeout">60000</int>
    </shardHandlerFactory>
  </requestHandler>

  <searchComponent name="breaker" class="org.senserank.solr.BreaksOffReplies"/>

  <requestHandler name="/breaking" class="solr.SearchHandler">
    <arr name="last-components">
      <str>clustering</str>
      <str>breaker</str>
    </arr>
  </requestHandler>

  <searchComponent name="meddler" class="org.senserank.solr.Meddler"/>
  <requestHandler name="/meddled" class="solr.SearchHandler">
    <arr name="first-components">
      <str>meddler</str>
    </arr>
    <arr name="last-components">
      <str>clustering</str>
    </arr>
  </requestHandler>
  <requestHandler name="/plain" class="solr.SearchHandler"/>
</config>
