id: 5e-srd-5.1
version: 0.4.0
specVersion: 0.4.1
license: CC-BY-4.0
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
defaultLanguage: en
