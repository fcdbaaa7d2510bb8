<?xml version="1.0" encoding="UTF-8"?>
<!-- Web pages with everything that SenseRank can use. Only id and some text are needed. -->
<schema name="senserank" version="1.7">
  <uniqueKey>id</uniqueKey>

  <field name="id" type="string" required="true"/>
  <field name="_version_" type="plong" indexed="false" stored="false"/>

  <field name="title" type="text_general"/>
  <field name="snippet" type="text_general"/>
  <field name="text" type="text_general"/>
  <!-- An ISO code, a locale or an English name. -->
  <field name="lang" type="string"/>

  <field name="url" type="string" docValues="false"/>
  <!-- Indexed, so that links to rare pages can count for more. -->
  <field name="links" type="string" multiValued="true" docValues="false"/>
  <field name="rank" type="pdouble"/>
  <!-- Read from the index, as a stored vector is slow to load. 384 suits all-MiniLM-L6-v2. -->
  <field name="vector" type="vector" stored="false"/>

  <!-- For labelled result lists: the query that a result belongs to, and its place in the list. -->
  <field name="topic" type="string"/>
  <field name="position" type="pint"/>

  <fieldType name="string" class="solr.StrField" sortMissingLast="true"/>
  <fieldType name="pint" class="solr.IntPointField"/>
  <fieldType name="plong" class="solr.LongPointField"/>
  <fieldType name="pdouble" class="solr.DoublePointField"/>
  <fieldType name="vector" class="solr.DenseVectorField" vectorDimension="384" similarityFunction="cosine"/>

  <fieldType name="text_general" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
</schema>
