### The frames for a language that has no file in src/words. They add no word.

sheet-ask-yes-no = { $label }?
sheet-ask-value = { $label }: { $value }?
sheet-ask-after-question = { $question } { $value }?
sheet-more-than = > { $number }
sheet-after-year = > { $year }
sheet-year-before-era = -{ $year }
sheet-decimal-mark = .
