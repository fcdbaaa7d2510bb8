package org.senserank.solr.params;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

/**
 * The schema's fields that a request reads. A field that the schema lacks is left out: a schemaless
 * core creates it with the first document that has it, and so may one of several collections.
 */
public record InputFields(
    SchemaField id,
    List<SchemaField> texts,
    List<String> titles,
    List<SchemaField> categories,
    @Nullable SchemaField language,
    @Nullable SchemaField url,
    @Nullable SchemaField rank,
    @Nullable SchemaField links,
    @Nullable SchemaField vector) {

  private static final Pattern SEPARATORS = Pattern.compile("[,\\s]+");
  private static final String USUAL_URL = "url";

  private static final List<Parameter> FIELD_PARAMETERS =
      List.of(
          Parameter.FIELDS,
          Parameter.CATEGORY_FIELDS,
          Parameter.LANGUAGE_FIELD,
          Parameter.URL_FIELD,
          Parameter.RANK_FIELD,
          Parameter.LINKS_FIELD,
          Parameter.VECTOR_FIELD);

  /** Finds the fields that the settings name, and refuses those that cannot be read. */
  public static InputFields of(Settings settings, IndexSchema schema, FieldAccess access) {
    if (names(settings, Parameter.FIELDS).isEmpty()) {
      throw BadParameter.because(
          Parameter.FIELDS.key + " must name at least one field, in the engine or the request");
    }
    checkReadable(schema.getUniqueKeyField(), "uniqueKey");
    Function<Parameter, List<SchemaField>> signalFields =
        parameter -> settings.usesSignals() ? named(settings, parameter, schema) : List.of();
    return new InputFields(
        schema.getUniqueKeyField(),
        named(settings, Parameter.FIELDS, schema),
        TitleFields.among(names(settings, Parameter.FIELDS)),
        signalFields.apply(Parameter.CATEGORY_FIELDS),
        only(named(settings, Parameter.LANGUAGE_FIELD, schema)),
        settings.raw().get(Parameter.URL_FIELD.key) == null
            ? usualUrl(schema, access)
            : only(named(settings, Parameter.URL_FIELD, schema)),
        only(signalFields.apply(Parameter.RANK_FIELD)),
        only(signalFields.apply(Parameter.LINKS_FIELD)),
        only(signalFields.apply(Parameter.VECTOR_FIELD)));
  }

  /** Refuses a field that the client has named, if the schema lacks it or the handler hides it. */
  public static void checkClientsChoice(Settings settings, IndexSchema schema, FieldAccess access) {
    for (Parameter parameter : FIELD_PARAMETERS) {
      if (!access.isFromClient(parameter)) {
        continue;
      }
      for (String name : names(settings, parameter)) {
        SchemaField field = schema.getFieldOrNull(name);
        if (field == null) {
          throw BadParameter.because(parameter.key + ": the schema has no field '" + name + "'");
        }
        if (access.hides(field)) {
          throw BadParameter.because(
              parameter.key + ": this handler's fl invariant hides the field '" + name + "'");
        }
      }
    }
  }

  /** The fields that the settings name and the schema lacks. */
  public static List<String> missing(Settings settings, IndexSchema schema) {
    return FIELD_PARAMETERS.stream()
        .flatMap(parameter -> names(settings, parameter).stream())
        .filter(name -> schema.getFieldOrNull(name) == null)
        .toList();
  }

  private static List<String> names(Settings settings, Parameter parameter) {
    if (!settings.has(parameter)) {
      return List.of();
    }
    String value = settings.text(parameter);
    return parameter.isList()
        ? SEPARATORS.splitAsStream(value).filter(name -> !name.isEmpty()).distinct().toList()
        : List.of(value);
  }

  private static List<SchemaField> named(
      Settings settings, Parameter parameter, IndexSchema schema) {
    List<SchemaField> fields = new ArrayList<>();
    for (String name : names(settings, parameter)) {
      SchemaField field = schema.getFieldOrNull(name);
      if (field != null) {
        check(field, parameter);
        fields.add(field);
      }
    }
    return fields;
  }

  private static @Nullable SchemaField only(List<SchemaField> fields) {
    return fields.isEmpty() ? null : fields.get(0);
  }

  private static @Nullable SchemaField usualUrl(IndexSchema schema, FieldAccess access) {
    SchemaField field = schema.getFieldOrNull(USUAL_URL);
    return field != null && isReadable(field) && !access.hides(field) ? field : null;
  }

  private static boolean isReadable(SchemaField field) {
    return field.stored() || field.hasDocValues();
  }

  private static void check(SchemaField field, Parameter parameter) {
    boolean wantsVector = parameter == Parameter.VECTOR_FIELD;
    if (wantsVector != (field.getType() instanceof DenseVectorField)) {
      throw BadParameter.because(
          parameter.key
              + ": the field '"
              + field.getName()
              + "' "
              + (wantsVector ? "must" : "must not")
              + " be a DenseVectorField");
    }
    if (!(wantsVector && field.indexed())) {
      checkReadable(field, parameter.key);
    }
  }

  private static void checkReadable(SchemaField field, String role) {
    if (!isReadable(field)) {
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
  public List<String> wordFields(SolrQueryRequest req) {
    return wordFields(texts, req);
  }

  /** Those of the {@link #wordFields} that hold titles and no other text. */
  public List<String> titleWordFields(SolrQueryRequest req) {
    Map<Boolean, List<SchemaField>> byIsTitle =
        texts.stream()
            .collect(Collectors.partitioningBy(field -> titles.contains(field.getName())));
    List<String> fields = new ArrayList<>(wordFields(req));
    fields.removeAll(wordFields(byIsTitle.getOrDefault(false, List.of()), req));
    fields.removeIf(
        field ->
            !titles.contains(field) && !titles.containsAll(req.getSchema().getCopySources(field)));
    return fields;
  }

  /** The word fields of some of the texts' fields. */
  public static List<String> wordFields(List<SchemaField> texts, SolrQueryRequest req) {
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
  public List<String> linkFields() {
    return links != null && links.indexed() && links.getType() instanceof StrField
        ? List.of(links.getName())
        : List.of();
  }

  /** Every field that is read. */
  public List<SchemaField> all() {
    List<SchemaField> fields = new ArrayList<>(texts);
    fields.addAll(categories);
    Collections.addAll(fields, id, language, url, rank, links, vector);
    fields.removeIf(Objects::isNull);
    return fields;
  }
}
