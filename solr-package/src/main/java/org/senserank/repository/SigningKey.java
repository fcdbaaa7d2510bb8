package org.senserank.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.Base64;

/** An RSA key, used in the forms that Solr's package store checks. */
final class SigningKey {
  private static final String RSA = "RSA";
  private static final int BITS = 2048;

  private final RSAPrivateCrtKey key;

  private SigningKey(RSAPrivateCrtKey key) {
    this.key = key;
  }

  static SigningKey generate() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(RSA);
    generator.initialize(BITS);
    return new SigningKey((RSAPrivateCrtKey) generator.generateKeyPair().getPrivate());
  }

  static SigningKey read(Path pem) throws IOException, GeneralSecurityException {
    String body = Files.readString(pem).replaceAll("-----[A-Z ]+-----", "");
    try {
      PKCS8EncodedKeySpec encoded = new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(body));
      return new SigningKey(
          (RSAPrivateCrtKey) KeyFactory.getInstance(RSA).generatePrivate(encoded));
    } catch (InvalidKeySpecException | IllegalArgumentException e) {
      throw new InvalidKeySpecException(
          pem + " is no unencrypted PKCS #8 key, as `openssl genpkey -algorithm RSA` writes", e);
    }
  }

  /** In X.509's DER form. */
  byte[] publicKey() throws GeneralSecurityException {
    return KeyFactory.getInstance(RSA)
        .generatePublic(new RSAPublicKeySpec(key.getModulus(), key.getPublicExponent()))
        .getEncoded();
  }

  /** In Base64. Solr verifies no digest other than SHA-1. */
  String sign(byte[] content) throws GeneralSecurityException {
    Signature signature = Signature.getInstance("SHA1withRSA");
    signature.initSign(key);
    signature.update(content);
    return Base64.getEncoder().encodeToString(signature.sign());
  }
}
