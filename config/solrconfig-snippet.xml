<!-- Paste into solrconfig.xml, and name your own text fields in clustering.fields and qf. -->
<searchComponent name="clustering" class="org.senserank.solr.SenseClusteringComponent">
  <lst name="engine">
    <str name="name">senserank</str>
    <str name="clustering.fields">title, text</str>
    <int name="clustering.rows">100</int>
  </lst>
</searchComponent>

<!-- Or add the last-components to a handler that you have, and send clustering=true. -->
<requestHandler name="/clusters" class="solr.SearchHandler">
  <lst name="defaults">
    <bool name="clustering">true</bool>
    <str name="defType">edismax</str>
    <str name="qf">title text</str>
  </lst>
  <arr name="last-components">
    <str>clustering</str>
  </arr>
</requestHandler>
