"""Expressions as English: a value as a noun phrase, and a condition as a clause."""

import re
from collections.abc import Iterator

from rules.content.library import Library
from rules.content.schema import vocabulary
from rules.content.schema.adventure import Location
from rules.content.schema.entries import Entry, Flag, Monster, WarriorKind
from rules.content.schema.fields import PLACEHOLDER, get_pack_id
from rules.content.schema.rulesets import Ruleset
from rules.dice import Node, parse_expression
from rules.dice.nodes import (
    Attribute,
    Branch,
    Call,
    Constant,
    Name,
    Operation,
    Pick,
    Relation,
    Roll,
    Where,
)
from rules.dice.parser import NO, YES
from rules.engine.queries.wording import format_list
from rules.guide import glossary
from rules.guide.markup import mark_emphasis, mark_link

# A title that starts with one of these starts with no name, so it loses its capital in a sentence.
COMMON_FIRST_WORD = re.compile(
    r"(They|The|Their|This|There|That|A|An|Any|Its?|Some\w*|Only|No\w*|What|How|Which|Every\w*)\b"
)
MAX_NAMED_MATCHES = 3

# A condition, and whether it is negated.
type Term = tuple[Node, bool]


def split_condition(node: Node, is_negated: bool = False) -> tuple[str, list[Term]]:
    """Return "and" or "or" with the terms that it joins, or "" with a single term."""
    match node:
        case Branch(inner, yes, no) if (yes is NO and no is YES) or (yes is YES and no is NO):
            return split_condition(inner, is_negated != (yes is NO))
        case Branch(left, yes, no) if no is NO or yes is YES:
            word = "and" if (no is NO) != is_negated else "or"
            terms: list[Term] = []
            for operand in (left, yes if no is NO else no):
                inner_word, inner_terms = split_condition(operand, is_negated)
                terms += inner_terms if inner_word in ("", word) else [(operand, is_negated)]
            return word, terms
    return "", [(node, is_negated)]


def lower_first_word(title: str) -> str:
    return title[0].lower() + title[1:] if COMMON_FIRST_WORD.match(title) else title


class PhraseBuilder:
    """Words the expressions of one pack. `is_relative` omits the subject `it`, after “who”."""

    def __init__(self, library: Library, pack: str, ruleset: Ruleset) -> None:
        self.library, self.pack = library, pack
        self.attributes = {
            stat.id: stat.title for stat in ruleset.characteristics
        } | glossary.ATTRIBUTES

    def describe(self, expression: str) -> str:
        return self._describe_value(parse_expression(expression))

    def describe_clause(self, expression: str) -> str:
        return self._describe_truth(parse_expression(expression), False)

    def describe_condition(self, expression: str, negative_word: str = "unless") -> str:
        """Return “if A”, “unless B”, or “if A, unless B”."""
        word, terms = split_condition(parse_expression(expression))
        if word == "or":
            return f"if {self.describe_clause(expression)}"
        blockers = [node for node, is_negated in terms if is_negated and self._is_fact(node)]
        required = " and ".join(
            self._describe_truth(node, is_negated, is_nested=len(terms) > 1)
            for node, is_negated in terms
            if node not in blockers
        )
        blocked = " or ".join(self._describe_truth(node, False) for node in blockers)
        return ", ".join(
            filter(None, [required and f"if {required}", blocked and f"{negative_word} {blocked}"])
        )

    def describe_template(self, template: str) -> str:
        """Put a description in square brackets in place of each `{expression}`."""
        return PLACEHOLDER.sub(
            lambda match: f"[{' / '.join(self._list_wordings(parse_expression(match[1])))}]",
            template,
        )

    def describe_flag(self, flag: Flag) -> str:
        is_sentence = isinstance(flag.default, bool)
        return mark_emphasis(
            lower_first_word(flag.title) if is_sentence else flag.title[0].lower() + flag.title[1:]
        )

    def describe_attribute(self, name: str) -> str:
        if flag := self.library.flags.get(name):
            return self.describe_flag(flag)
        return self.attributes.get(name) or name.replace("_", " ")

    def describe_variable(self, name: str) -> str:
        return glossary.NOUNS.get(name) or mark_emphasis(name.strip("_").replace("_", " "))

    def find_entries(self, word: str) -> list[Entry]:
        """Return the entries that an id or a tag names, preferring those of this pack."""
        ids = self.library.ids_by_word.get(word, [])
        own_ids = [full_id for full_id in ids if get_pack_id(full_id) == self.pack]
        exact_ids = [full_id for full_id in own_ids or ids if full_id.endswith(f":{word}")]
        return [self.library.by_id[full_id] for full_id in exact_ids[:1] or own_ids or ids]

    def _list_wordings(self, node: Node) -> Iterator[str]:
        match node:
            case Branch(_, yes, no):
                yield from self._list_wordings(yes)
                yield from self._list_wordings(no)
            case Constant(str(text)):
                yield text.strip() or "nothing"
            case _:
                yield self._describe_value(node)

    def _is_fact(self, node: Node) -> bool:
        """Whether `node` is a flag or a variable, whose wording has no negative form."""
        name = node.name if isinstance(node, Name | Attribute) else ""
        return bool(name) and name not in glossary.CLAUSES and name not in glossary.PREDICATES

    def _is_group(self, node: Node) -> bool:
        match node:
            case Name(name):
                return name in glossary.MEMBERS or name in glossary.RELATIVE_SUBJECTS
            case Operation(left, "+", right):
                return self._is_group(left) or self._is_group(right)
            case Attribute(_, name):
                return name in ("occupants", "things", "engaged", "ways", "neighbours")
        return isinstance(node, Where)

    def _is_own_attribute(self, node: Node) -> bool:
        """Whether `node` is an attribute of `it`."""
        if isinstance(node, Attribute):
            return node.subject == Name("it") or self._is_own_attribute(node.subject)
        if not isinstance(node, Name):
            return False
        flag = self.library.flags.get(node.name)
        built_in = (
            self.attributes,
            vocabulary.FIGURE,
            vocabulary.STATS,
            vocabulary.FEATURE_INSTANCE,
        )
        return flag.per_figure if flag else any(node.name in names for names in built_in)

    def _describe_word(self, word: str) -> str:
        """Describe an id or a tag, as the object of “is” or “has”."""
        entries = self.find_entries(word)
        is_id = len(entries) == 1 and entries[0].id.endswith(word)
        are_named = all(
            isinstance(entry, Location) or getattr(entry, "unique", False) for entry in entries
        )
        if is_id or (are_named and 0 < len(entries) <= MAX_NAMED_MATCHES):
            return " or ".join({entry.title: _describe_entry(entry) for entry in entries}.values())
        label = word.replace("-", " ")
        if entries and all(isinstance(entry, Monster | WarriorKind) for entry in entries):
            return _add_article(label)
        return f"of the sort “{label}”"

    def _describe_value(self, node: Node) -> str:
        describe = self._describe_value
        match node:
            case Constant(bool(value)):
                return "yes" if value else "no"
            case Constant(int(number)):
                return f"{number:,}"
            case Constant(str(word)):
                entries = self.find_entries(word)
                return (
                    mark_link(entries[0])
                    if len(entries) == 1 and entries[0].id.endswith(word)
                    else f"“{word.replace('_', ' ')}”"
                )
            case Constant():
                return "nobody"
            case Roll(digits=True):
                return "D66"
            case Roll(Constant(int(count)), sides):
                return f"{count}D{sides}"
            case Roll(count, sides):
                return f"as many D{sides} as {describe(count)}"
            case Name(name) if (flag := self.library.flags.get(name)) and flag.default is False:
                return f"(1 if {self._describe_fact(flag, False)})"
            case Name(name) if name in self.library.flags or self._is_own_attribute(node):
                return self.describe_attribute(name)
            case Name(name):
                return self.describe_variable(name)
            case Attribute(_, name) if name in glossary.PRONOUNS:
                return glossary.PRONOUNS[name]
            case Attribute(subject, "occupants"):
                return f"everyone in {describe(subject)}"
            case Attribute(subject, name) if name in self.library.flags:
                return f"{describe(subject)}’s {self.describe_attribute(name)}"
            case Attribute(subject, name):
                return f"the {self.describe_attribute(name)} of {describe(subject)}"
            case Operation(Constant(0), "-", operand):
                return f"−{describe(operand)}"
            case Operation(left, "+", right) if self._is_group(node):
                return f"{describe(left)} and {describe(right)}"
            case Operation(left, "+" | "-" | "x" | "/" as operator, right):
                symbol = {"+": "+", "-": "−", "x": "×", "/": "÷"}[operator]
                operands = (
                    f"({describe(operand)})"
                    if isinstance(operand, Operation) and operator != "+"
                    else describe(operand)
                    for operand in (left, right)
                )
                return f" {symbol} ".join(operands)
            case Where():
                return self._describe_selection(node)
            case Pick(candidates):
                return f"one at random from {describe(candidates)}"
            case Call():
                return self._describe_call(node)
            case Branch(condition, yes, no) if not split_condition(node)[0] and yes not in (
                YES,
                NO,
            ):
                return (
                    f"{describe(yes)} if {self._describe_truth(condition, False)}, "
                    f"and otherwise {describe(no)}"
                )
            case Branch(condition, Constant(int(yes)), Constant(int(no))) if type(yes) is int:
                return f"{yes} if {self._describe_truth(condition, False)}, and otherwise {no}"
        return f"whether {self._describe_truth(node, False)}"

    def _describe_call(self, call: Call) -> str:
        values = [self._describe_value(argument) for argument in call.arguments]
        match call.function, call.arguments:
            case "first", (Where(Attribute(_, "things")),):
                return values[0]
            case "first", (Operation(left, "+", right),):
                return (
                    f"{self._describe_value(left)}, or failing "
                    f"that {self._describe_member(right, False)}"
                )
            case "min" | "max", (_, _, *_):
                return (
                    f"the {'lowest' if call.function == 'min' else 'highest'} "
                    f"of {format_list(values)}"
                )
            case "any", _:
                return f"whether {self._describe_truth(call, False)}"
        prefixes = {
            "first": "the first of ",
            "count": "the number of ",
            "sum": "the total of ",
            "min": "the lowest of ",
            "max": "the highest of ",
        }
        listed = (
            format_list(values)
            .replace("everyone here", "the Warriors here")
            .replace("everyone in", "those in")
        )
        return prefixes.get(call.function, "") + (listed or "nobody")

    def _describe_selection(self, node: Where) -> str:
        match node:
            case Where(
                Attribute(_, "things") | Name("monsters" | "all_monsters"),
                Relation(Name("it"), "is", Constant(str(word))),
            ) if len(entries := self.find_entries(word)) == 1:
                return mark_link(entries[0])
            case Where(Name(name)) if name in glossary.RELATIVE_SUBJECTS:
                subject = glossary.RELATIVE_SUBJECTS[name]
            case _:
                subject = f"any of {self._describe_value(node.candidates)} that"
        return f"{subject} {self._describe_truth(node.condition, False, is_relative=True)}"

    def _describe_member(self, group: Node, is_negated: bool) -> str:
        match group:
            case Name(name) if name in glossary.MEMBERS:
                return glossary.MEMBERS[name][is_negated]
            case Attribute(subject, "occupants"):
                return f"{'nobody' if is_negated else 'someone'} in {self._describe_value(subject)}"
            case Where(candidates, condition):
                predicate = self._describe_truth(condition, False, is_relative=True)
                return f"{self._describe_member(candidates, is_negated)} that {predicate}"
        return f"{'none' if is_negated else 'one'} of {self._describe_value(group)}"

    def _describe_truth(
        self, node: Node, is_negated: bool, *, is_relative: bool = False, is_nested: bool = False
    ) -> str:
        word, terms = split_condition(node, is_negated)
        if word:
            clauses = (
                self._describe_truth(*term, is_relative=is_relative, is_nested=True)
                for term in terms
            )
            return (
                {"or": "either ", "and": "both "}[word] if is_nested else ""
            ) + f" {word} ".join(clauses)
        [(node, is_negated)] = terms
        match node:
            case Constant(value):
                return "always" if bool(value) != is_negated else "never"
            case Branch(condition, yes, no):
                then, otherwise = (self._describe_truth(branch, is_negated) for branch in (yes, no))
                return (
                    f"{then} (when {self._describe_truth(condition, False)}) "
                    f"or {otherwise} (at other times)"
                )
            case Relation():
                return self._describe_relation(node, is_negated, is_relative)
            case Operation(_, operator) if operator in glossary.COMPARISONS or operator == "in":
                return self._describe_comparison(node, is_negated, is_relative)
            case Name(name) | Call("any", (Name(name),)) if name in glossary.CLAUSES:
                return glossary.CLAUSES[name][is_negated]
            case Name(name) | Attribute(_, name) if name in glossary.PREDICATES:
                return self._add_subject(node, glossary.PREDICATES[name][is_negated], is_relative)
            case Name(name) | Attribute(_, name) if flag := self.library.flags.get(name):
                return self._describe_fact(flag, is_negated)
            case Name(name):
                return (
                    f"it {'does not count' if is_negated else 'counts'} "
                    f"as {self.describe_variable(name)}"
                )
            case Call("any", (Where(candidates, condition),)):
                return (
                    f"{self._describe_member(candidates, is_negated)} "
                    f"{self._describe_truth(condition, False, is_relative=True)}"
                )
            case Call("any", (Attribute(subject, "occupants"),)):
                return (
                    f"{'nobody' if is_negated else 'someone'} is in {self._describe_value(subject)}"
                )
            case Call("any", (group,)):
                return f"there is {self._describe_member(group, is_negated)}"
        return f"there is {'not ' * is_negated}{self._describe_value(node)}"

    def _describe_fact(self, flag: Flag, is_negated: bool) -> str:
        fact = self.describe_flag(flag)
        if not isinstance(flag.default, bool):
            return f"{fact} is {'0' if is_negated else 'more than 0'}"
        if flag.clue and not flag.title.startswith("They "):
            return f"they {'do not know' if is_negated else 'know'} that {fact}"
        return f"it is not so that {fact}" if is_negated else fact

    def _add_subject(self, attribute: Node, predicate: str, is_relative: bool) -> str:
        if isinstance(attribute, Attribute) and attribute.subject != Name("it"):
            return f"{self._describe_value(attribute.subject)} {predicate}"
        return predicate if is_relative else f"the figure {predicate}"

    def _describe_relation(self, node: Relation, is_negated: bool, is_relative: bool) -> str:
        word = node.word.value if isinstance(node.word, Constant) else None
        noun = (
            self._describe_word(word) if isinstance(word, str) else self._describe_value(node.word)
        )
        if node.relation == "has" and noun.startswith("of the sort"):
            noun = f"something {noun}"
        if self._is_group(node.subject):
            return f"{self._describe_member(node.subject, is_negated)} {node.relation} {noun}"
        verb = (
            {"is": "is not", "has": "does not have"}[node.relation] if is_negated else node.relation
        )
        match node.subject:
            case Name("it"):
                return self._add_subject(node.subject, f"{verb} {noun}", is_relative)
            case Name("location") | Attribute(Name("location"), "deep"):
                return self._add_subject(
                    Name("it"),
                    f"{verb} in {noun}".replace("in of the", "in a place of the"),
                    is_relative,
                )
            case Attribute(_, "location"):
                return self._add_subject(node.subject, f"{verb} in {noun}", is_relative)
            case Name("origin"):
                return f"they {'did not come' if is_negated else 'came'} from {noun}"
        return f"{self._describe_value(node.subject)} {verb} {noun}"

    def _describe_comparison(self, node: Operation, is_negated: bool, is_relative: bool) -> str:
        left, right = self._describe_value(node.left), self._describe_value(node.right)
        if node.operator == "in":
            if node.right == Name("said"):
                return f"the word {left} is {'not ' * is_negated}said"
            subject = "" if node.left == Name("it") and is_relative else f"{left} "
            return f"{subject}is {'not ' * is_negated}among {right}"
        operator = glossary.OPPOSITE_COMPARISONS[node.operator] if is_negated else node.operator
        amount = glossary.COMPARISONS[operator].format(right)
        match node.left, operator, node.right:
            case (Name(name) | Attribute(_, name), ">" | "<=", Constant(0)) | (
                Name(name) | Attribute(_, name),
                "<" | ">=",
                Constant(1),
            ) if name in glossary.PREDICATES:
                return self._add_subject(
                    node.left, glossary.PREDICATES[name][operator[0] == "<"], is_relative
                )
            case Roll(), _, _:
                return f"a roll of {left} is {amount}"
            case Attribute(Name("location"), "deep"), "==" | "!=", _ if is_relative:
                return f"is {'not ' * (operator == '!=')}in {right}"
            case Name("it"), _, _ if is_relative:
                return f"is {amount}"
        if is_relative and self._is_own_attribute(node.left):
            return f"has {left} at {amount}"
        return f"{left} is {amount}"


def _add_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def _describe_entry(entry: Entry) -> str:
    is_common = isinstance(entry, WarriorKind) or (isinstance(entry, Monster) and not entry.unique)
    return mark_link(entry, _add_article(entry.title)) if is_common else mark_link(entry)
