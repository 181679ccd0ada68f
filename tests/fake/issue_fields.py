"""An organisation's issue fields. A board shows one as a field with no options, whose values are the issues' own."""

from dataclasses import dataclass, field

from tests.fake.model import Field, record


@record
class IssueField(Field):
    choices: list[str] = field(default_factory=list)  # most urgent first
    chosen: dict = field(default_factory=dict)  # by issue

    def listed_choices(self):
        """In the order of their names: only `priority` tells the organisation's."""
        numbered = [{"id": place, "name": name, "priority": place} for place, name in enumerate(self.choices, 1)]
        return sorted(numbered, key=lambda each: each["name"])

    def choice_of(self, issue):
        return next((each for each in self.listed_choices() if each["name"] == self.chosen.get(issue)), None)


@dataclass
class IssueFieldValue:
    typename = "ProjectV2ItemIssueFieldValue"
    issue_field_value: dict


def issue_fields(board):
    return [each for each in board.fields if isinstance(each, IssueField)]


def value_on(card, issue_field):
    if not (choice := issue_field.choice_of(card.content)):
        return None
    definition = {"typename": "IssueFieldSingleSelect", "options": issue_field.listed_choices()}
    return IssueFieldValue({"typename": "IssueFieldSingleSelectValue", "name": choice["name"], "field": definition})
