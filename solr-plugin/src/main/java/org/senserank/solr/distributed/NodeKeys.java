package org.senserank.solr.distributed;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.solr.client.solrj.cloud.AlreadyExistsException;
import org.apache.solr.client.solrj.cloud.DistribStateManager;
import org.apache.solr.common.SolrException;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;

/**
 * Each node signs with a key that never leaves its memory, and lists the public half in ZooKeeper
 * for as long as it runs. So nothing that can be read there is a secret.
 */
final class NodeKeys implements Signatures.Scheme {
  /** Solr gives the paths under {@code /security} its stricter ACL. */
  private static final String FOLDER = "/security/senserank-keys/";

  private static final String ALGORITHM = "Ed25519";
  private static final KeyPair OWN = generate();
  private static final byte[] OWN_PUBLIC = OWN.getPublic().getEncoded();

  private final DistribStateManager zooKeeper;
  private boolean listed;

  NodeKeys(DistribStateManager zooKeeper) {
    this.zooKeeper = zooKeeper;
  }

  private static KeyPair generate() {
    try {
      return KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The public key, and then the signature proper. */
  @Override
  public byte[] sign(byte[] message) throws GeneralSecurityException {
    listed = listed || isListed(OWN_PUBLIC, true);
    Signature signer = Signature.getInstance(ALGORITHM);
    signer.initSign(OWN.getPrivate());
    signer.update(message);
    byte[] signature = signer.sign();
    return ByteBuffer.allocate(OWN_PUBLIC.length + signature.length)
        .put(OWN_PUBLIC)
        .put(signature)
        .array();
  }

  @Override
  public boolean accepts(byte[] message, byte[] signature) throws GeneralSecurityException {
    byte[] key = Arrays.copyOf(signature, OWN_PUBLIC.length);
    Signature verifier = Signature.getInstance(ALGORITHM);
    verifier.initVerify(
        KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(key)));
    verifier.update(message);
    return verifier.verify(signature, key.length, signature.length - key.length)
        && isListed(key, false);
  }

  private boolean isListed(byte[] key, boolean addIfMissing) {
    String path = FOLDER + HexFormat.of().formatHex(key);
    try {
      boolean found = zooKeeper.hasData(path);
      if (!found && addIfMissing) {
        zooKeeper.makePath(path, new byte[0], CreateMode.EPHEMERAL, false);
      }
      return found || addIfMissing;
    } catch (AlreadyExistsException anotherRequestWasFirst) {
      return true;
    } catch (IOException | KeeperException e) {
      throw unavailable(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unavailable(e);
    }
  }

  private static SolrException unavailable(Exception cause) {
    return new SolrException(
        SolrException.ErrorCode.SERVICE_UNAVAILABLE,
        "Cannot reach " + FOLDER + " in ZooKeeper",
        cause);
  }
}
