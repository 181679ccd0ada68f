"""The builders of `FakeGitHub`. Times are ages before its clock, and `repo=` names another repository."""
