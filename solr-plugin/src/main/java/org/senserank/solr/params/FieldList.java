package org.senserank.solr.params;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.DocTransformers;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.ReturnFields;
import org.jspecify.annotations.Nullable;

/**
 * Which fields a parsed {@code fl} shows the values of. Solr's {@code wantsField} does not say: it
 * is also true of a name under which an alias, a function or a transformer shows something else.
 */
final class FieldList {
  /** Solr gives an alias's source and target only in its transformer's name. */
  private static final Pattern ALIAS = Pattern.compile("Rename\\[(.*)>>(.*)]");

  private final ReturnFields parsed;

  /** The name that each alias, function and transformer writes to. */
  private final List<String> written = new ArrayList<>();

  private final Map<String, String> aliases = new HashMap<>();

  FieldList(ReturnFields parsed) {
    this.parsed = parsed;
    add(parsed.getTransformer());
  }

  private void add(@Nullable DocTransformer transformer) {
    if (transformer instanceof DocTransformers several) {
      for (int i = 0; i < several.size(); i++) {
        add(several.getTransformer(i));
      }
    } else if (transformer != null) {
      Matcher alias = ALIAS.matcher(String.valueOf(transformer.getName()));
      if (alias.matches()) {
        aliases.put(alias.group(1), alias.group(2));
        written.add(alias.group(2));
      } else {
        written.add(transformer.getName());
      }
    }
  }

  /** A field whose value something else may overwrite counts as not shown. */
  boolean shows(SchemaField field) {
    String name = field.getName();
    return isFetched(field)
        && parsed.wantsField(name)
        && !written.contains(name)
        && (!aliases.containsKey(name) || Collections.frequency(written, aliases.get(name)) == 1);
  }

  private boolean isFetched(SchemaField field) {
    Set<String> listed = parsed.getLuceneFieldNames(true);
    return (listed != null && listed.contains(field.getName()))
        || ((parsed.wantsAllFields() || parsed.hasPatternMatching())
            && (field.stored() || (field.hasDocValues() && field.useDocValuesAsStored())));
  }
}
