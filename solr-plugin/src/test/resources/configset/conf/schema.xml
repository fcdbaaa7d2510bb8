<?xml version="1.0" encoding="UTF-8"?>
<schema name="test" version="1.6">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false" docValues="true"/>
  <field name="set" type="string"/>
  <field name="position" type="long" docValues="true"/>
  <field name="site" type="string" docValues="true"/>
  <field name="title" type="text_general"/>
  <field name="text" type="text_general" multiValued="true"/>
  <field name="bare" type="text_general" omitTermFreqAndPositions="true"/>
  <field name="flat" type="text_general" omitPositions="true"/>
  <field name="lang" type="string"/>
  <field name="genre" type="string"/>
  <field name="synonyms" type="text_synonyms" stored="false" multiValued="true"/>
  <field name="url" type="string"/>
  <field name="rank" type="double" stored="false" docValues="true"/>
  <field name="links" type="string" multiValued="true"/>
  <field name="stemmed" type="text_en" multiValued="true"/>
  <field name="unstored" type="text_general" stored="false" multiValued="true"/>
  <field name="unindexed" type="text_general" indexed="false" multiValued="true"/>
  <field name="copied" type="text_general" indexed="false"/>
  <field name="docValues" type="string" indexed="false" stored="false" docValues="true" multiValued="true"/>
  <dynamicField name="text_*" type="text_general"/>
  <field name="floats" type="floats" stored="false"/>
  <field name="storedFloats" type="floats" indexed="false"/>
  <field name="bytes" type="bytes" stored="false"/>
  <field name="storedBytes" type="bytes" indexed="false"/>

  <copyField source="text" dest="stemmed"/>
  <copyField source="text" dest="unindexed"/>
  <copyField source="text" dest="synonyms"/>
  <copyField source="copied" dest="unstored"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField"/>
  <fieldType name="double" class="solr.DoublePointField"/>
  <fieldType name="floats" class="solr.DenseVectorField" vectorDimension="4"/>
  <fieldType name="bytes" class="solr.DenseVectorField" vectorDimension="4" vectorEncoding="BYTE"/>
  <fieldType name="text_general" class="solr.TextField">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_en" class="solr.TextField">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
      <filter name="stop"/>
      <filter name="porterStem"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_synonyms" class="solr.TextField">
    <analyzer type="index">
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
    <analyzer type="query">
      <tokenizer name="standard"/>
      <filter name="synonymGraph" synonyms="synonyms.txt"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_split_at_x" class="solr.TextField">
    <analyzer>
      <tokenizer name="pattern" pattern="[x\s]"/>
    </analyzer>
  </fieldType>
</schema>
