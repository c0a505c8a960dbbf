# Machine-translated from the English text. What is missing here is shown in English.
pack.name: Freier Bogen
