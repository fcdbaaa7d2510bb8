package org.senserank.solr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.CopyField;
import org.apache.solr.schema.DenseVectorField;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.schema.TextField;
import org.jspecify.annotations.Nullable;

/** The schema's fields that a request reads. */
record InputFields(
    SchemaField id,
    List<SchemaField> texts,
    @Nullable SchemaField language,
    @Nullable SchemaField url,
    @Nullable SchemaField rank,
    @Nullable SchemaField links,
    @Nullable SchemaField vector) {

  private static final Pattern SEPARATORS = Pattern.compile("[,\\s]+");

  /** Finds the fields that the settings name; one that the schema lacks is an error. */
  static InputFields of(Settings settings, IndexSchema schema) {
    String names = settings.has(Parameter.FIELDS) ? settings.text(Parameter.FIELDS) : "";
    return new InputFields(
        schema.getUniqueKeyField(),
        SEPARATORS
            .splitAsStream(names)
            .filter(name -> !name.isEmpty())
            .distinct()
            .map(name -> named(name, Parameter.FIELDS, schema))
            .toList(),
        optional(settings, Parameter.LANGUAGE_FIELD, schema),
        settings.raw().get(Parameter.URL_FIELD.key) == null
            ? usualUrl(schema)
            : optional(settings, Parameter.URL_FIELD, schema),
        optional(settings, Parameter.RANK_FIELD, schema),
        optional(settings, Parameter.LINKS_FIELD, schema),
        optional(settings, Parameter.VECTOR_FIELD, schema));
  }

  private static @Nullable SchemaField usualUrl(IndexSchema schema) {
    SchemaField field = schema.getFieldOrNull("url");
    return field != null && isReadable(field) ? field : null;
  }

  private static boolean isReadable(SchemaField field) {
    return field.stored() || field.hasDocValues();
  }

  private static @Nullable SchemaField optional(
      Settings settings, Parameter parameter, IndexSchema schema) {
    return settings.has(parameter) ? named(settings.text(parameter), parameter, schema) : null;
  }

  private static SchemaField named(String name, Parameter parameter, IndexSchema schema) {
    SchemaField field = schema.getFieldOrNull(name);
    if (field == null) {
      throw BadParameter.because(parameter.key + ": the schema has no field '" + name + "'");
    }
    boolean wantsVector = parameter == Parameter.VECTOR_FIELD;
    if (wantsVector != (field.getType() instanceof DenseVectorField)) {
      throw BadParameter.because(
          parameter.key
              + ": the field '"
              + name
              + "' "
              + (wantsVector ? "must" : "must not")
              + " be a DenseVectorField");
    }
    return field;
  }

  /** Refuses fields whose values the index cannot give back. */
  void checkReadable() {
    if (texts.isEmpty()) {
      throw BadParameter.because(
          Parameter.FIELDS.key + " must name at least one field, in the engine or the request");
    }
    checkReadable(id, "uniqueKey");
    texts.forEach(text -> checkReadable(text, Parameter.FIELDS.key));
    checkReadable(language, Parameter.LANGUAGE_FIELD.key);
    checkReadable(url, Parameter.URL_FIELD.key);
    checkReadable(rank, Parameter.RANK_FIELD.key);
    checkReadable(links, Parameter.LINKS_FIELD.key);
    if (vector != null && !vector.indexed()) {
      checkReadable(vector, Parameter.VECTOR_FIELD.key);
    }
  }

  private static void checkReadable(@Nullable SchemaField field, String role) {
    if (field != null && !isReadable(field)) {
      throw BadParameter.because(
          role
              + ": the field '"
              + field.getName()
              + "' cannot be read, as it is not stored and has no doc values");
    }
  }

  /**
   * The indexed text fields that say how common the words of the texts are: each itself, or else
   * those that it is copied to, or failing all that the request's default search field.
   */
  List<String> wordFields(SolrQueryRequest req) {
    IndexSchema schema = req.getSchema();
    Set<String> fields = new TreeSet<>();
    for (SchemaField field : texts) {
      Stream<SchemaField> candidates =
          holdsWords(field)
              ? Stream.of(field)
              : schema.getCopyFieldsList(field.getName()).stream().map(CopyField::getDestination);
      candidates
          .filter(InputFields::holdsWords)
          .forEach(candidate -> fields.add(candidate.getName()));
    }
    String searched = req.getParams().get(CommonParams.DF);
    if (fields.isEmpty() && searched != null && holdsWords(schema.getFieldOrNull(searched))) {
      fields.add(searched);
    }
    return List.copyOf(fields);
  }

  private static boolean holdsWords(@Nullable SchemaField field) {
    return field != null && field.indexed() && field.getType() instanceof TextField;
  }

  /** The field that says how common each link is, if its terms are the links. */
  List<String> linkFields() {
    return links != null && links.indexed() && links.getType() instanceof StrField
        ? List.of(links.getName())
        : List.of();
  }

  /** The fields that are read as stored values or doc values: all but an indexed vector. */
  List<SchemaField> valueFields() {
    List<SchemaField> fields = new ArrayList<>(texts);
    Collections.addAll(
        fields, id, language, url, rank, links, vector == null || vector.indexed() ? null : vector);
    fields.removeIf(Objects::isNull);
    return fields;
  }
}
