id: mork-borg-core
version: 0.3.0
specVersion: 0.4.1
license: mechanics-only
credit: MÖRK BORG is copyright Ockult Örtmästare Games and Stockholm Kartell. © 2019.
notices:
  not-affiliated: >-
    Sheaf is an independent production by the Sheaf authors and is not affiliated with Ockult
    Örtmästare Games or Stockholm Kartell. It is published under the MÖRK BORG Third Party License.
defaultLanguage: en
