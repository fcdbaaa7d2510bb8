package org.senserank.solr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.solr.schema.DenseVectorField;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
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
        optional(settings, Parameter.URL_FIELD, schema),
        optional(settings, Parameter.RANK_FIELD, schema),
        optional(settings, Parameter.LINKS_FIELD, schema),
        optional(settings, Parameter.VECTOR_FIELD, schema));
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
    if (field != null && !field.stored() && !field.hasDocValues()) {
      throw BadParameter.because(
          role
              + ": the field '"
              + field.getName()
              + "' cannot be read, as it is not stored and has no doc values");
    }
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
