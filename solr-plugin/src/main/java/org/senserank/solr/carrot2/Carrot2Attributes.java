package org.senserank.solr.carrot2;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.StrUtils;
import org.carrot2.attrs.AcceptingVisitor;
import org.carrot2.attrs.AliasMapper;
import org.carrot2.attrs.AttrBoolean;
import org.carrot2.attrs.AttrDouble;
import org.carrot2.attrs.AttrEnum;
import org.carrot2.attrs.AttrInteger;
import org.carrot2.attrs.AttrObject;
import org.carrot2.attrs.AttrObjectArray;
import org.carrot2.attrs.AttrString;
import org.carrot2.attrs.AttrStringArray;
import org.carrot2.attrs.AttrVisitor;
import org.senserank.solr.params.BadParameter;

/**
 * Sets a Carrot2 algorithm's attributes from parameters with dotted keys.
 *
 * @param prefix the path of the object whose attributes are being visited
 * @param taken gains each setting that is used, as {@code key=value}
 */
record Carrot2Attributes(SolrParams params, String prefix, List<String> taken)
    implements AttrVisitor {
  @Override
  public void visit(String key, AttrBoolean attribute) {
    set(key, value -> attribute.set(StrUtils.parseBool(value.toLowerCase(Locale.ROOT))));
  }

  @Override
  public void visit(String key, AttrInteger attribute) {
    set(key, value -> attribute.set(Integer.valueOf(value)));
  }

  @Override
  public void visit(String key, AttrDouble attribute) {
    set(key, value -> attribute.set(Double.valueOf(value)));
  }

  @Override
  public void visit(String key, AttrString attribute) {
    set(key, attribute::set);
  }

  @Override
  public void visit(String key, AttrStringArray attribute) {
    set(key, value -> attribute.set(value.split("\\s*,\\s*", -1)));
  }

  @Override
  public <T extends Enum<T>> void visit(String key, AttrEnum<T> attribute) {
    List<T> choices = List.of(attribute.enumClass().getEnumConstants());
    set(
        key,
        value ->
            attribute.set(
                choices.stream()
                    .filter(choice -> choice.name().equals(value))
                    .findFirst()
                    .orElseThrow(
                        () -> new IllegalArgumentException("it must be one of " + choices))));
  }

  @Override
  public <T extends AcceptingVisitor> void visit(String key, AttrObject<T> attribute) {
    set(
        key,
        alias ->
            attribute.set(
                attribute.getInterfaceClass().cast(AliasMapper.SPI_DEFAULTS.fromName(alias))));
    if (attribute.get() != null) {
      attribute.get().accept(new Carrot2Attributes(params, prefix + key + ".", taken));
    }
  }

  @Override
  public <T extends AcceptingVisitor> void visit(String key, AttrObjectArray<T> attribute) {
    set(
        key,
        value -> {
          throw new IllegalArgumentException("a list of objects cannot be given as a parameter");
        });
  }

  private void set(String key, Consumer<String> setter) {
    String[] values = params.getParams(prefix + key);
    String value = values == null ? "" : String.join(", ", values).strip();
    if (value.isEmpty()) {
      return;
    }
    try {
      setter.accept(value);
      taken.add(prefix + key + "=" + value);
    } catch (RuntimeException e) {
      String cause = e instanceof NumberFormatException ? "it must be a number" : e.getMessage();
      throw BadParameter.because(prefix + key + " cannot be '" + value + "': " + cause);
    }
  }
}
