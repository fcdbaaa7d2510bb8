package org.senserank.solr.read;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import org.apache.lucene.index.ByteVectorValues;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.VectorEncoding;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** Reads a dense vector field from the index, document after document in ascending order. */
final class VectorReader {
  private final List<LeafReaderContext> leaves;
  private final String field;
  private int start;
  private int end;
  private @Nullable Cursor cursor;

  VectorReader(SolrIndexSearcher searcher, String field) {
    this.leaves = searcher.getRawReader().leaves();
    this.field = field;
  }

  float @Nullable [] read(int doc) throws IOException {
    try {
      if (doc >= end) {
        open(leaves.get(ReaderUtil.subIndex(doc, leaves)));
      }
      return cursor == null ? null : cursor.read(doc - start);
    } catch (ReflectiveOperationException e) {
      throw new IOException("cannot read the vectors of the field " + field, e);
    }
  }

  private void open(LeafReaderContext leaf) throws IOException, ReflectiveOperationException {
    LeafReader reader = leaf.reader();
    start = leaf.docBase;
    end = start + reader.maxDoc();
    FieldInfo info = reader.getFieldInfos().fieldInfo(field);
    if (info == null || info.getVectorDimension() == 0) {
      cursor = null;
    } else if (info.getVectorEncoding() == VectorEncoding.BYTE) {
      cursor = Cursor.over(reader.getByteVectorValues(field), ByteVectorValues.class);
    } else {
      cursor = Cursor.over(reader.getFloatVectorValues(field), FloatVectorValues.class);
    }
  }

  /** Solr stores a byte vector as one value, and a float vector as a value for each dimension. */
  static float @Nullable [] fromStored(IndexableField[] values) {
    if (values.length == 0) {
      return null;
    }
    BytesRef bytes = values[0].binaryValue();
    if (bytes != null) {
      return widen(BytesRef.deepCopyOf(bytes).bytes);
    }
    float[] vector = new float[values.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = values[i].numericValue().floatValue();
    }
    return vector;
  }

  private static float[] widen(byte[] bytes) {
    float[] vector = new float[bytes.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = bytes[i];
    }
    return vector;
  }

  /**
   * One segment's vectors. In Lucene 9 they are their own iterator; in Lucene 10 an iterator gives
   * an ordinal to look up. No compiled call links against both, hence the reflection.
   */
  private record Cursor(
      Object values, DocIdSetIterator docs, Method value, @Nullable Method ordinal) {
    static Cursor over(Object values, Class<?> type) throws ReflectiveOperationException {
      if (values instanceof DocIdSetIterator docs) {
        return new Cursor(values, docs, type.getMethod("vectorValue"), null);
      }
      Method iterator = type.getMethod("iterator");
      return new Cursor(
          values,
          (DocIdSetIterator) iterator.invoke(values),
          type.getMethod("vectorValue", int.class),
          iterator.getReturnType().getMethod("index"));
    }

    float @Nullable [] read(int doc) throws IOException, ReflectiveOperationException {
      if ((docs.docID() < doc ? docs.advance(doc) : docs.docID()) != doc) {
        return null;
      }
      Object vector =
          ordinal == null ? value.invoke(values) : value.invoke(values, ordinal.invoke(docs));
      return vector instanceof byte[] bytes ? widen(bytes) : ((float[]) vector).clone();
    }
  }
}
