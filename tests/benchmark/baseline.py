"""A sweep's reads as fleets do them: separate `gh` and `git` commands, one at a time.

It only reads, and prints how much. It errs on the cheap side: it reads nothing twice, skips the issues' comments and
timelines, and reads each column with a lean `gh api graphql`, because `gh project item-list --query` needs a recent
gh. That command also asks for every field of every card, which costs far more points.

Run as a script, with only the standard library, so that its own start-up is small.
"""

import json
import os
import re
import subprocess
import tempfile

ACTIVE = ("Ready", "In Progress", "In Review")
BOARD = """
query($owner: String!, $number: Int!) {
  organization(login: $owner) { projectV2(number: $number) {
    id
    fields(first: 100) { nodes { ... on ProjectV2SingleSelectField { id name options { id name } } } }
  } }
}"""
COLUMN = """
query($owner: String!, $number: Int!, $filter: String!, $endCursor: String) {
  organization(login: $owner) { projectV2(number: $number) {
    items(first: 100, after: $endCursor, query: $filter) {
      pageInfo { hasNextPage endCursor }
      nodes {
        id
        fieldValues(first: 20) { nodes { ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt } } }
        content { ... on Issue {
          number title body state
          milestone { title }
          labels(first: 20) { nodes { name } }
          assignees(first: 10) { nodes { login } }
        } }
      }
    }
  } }
}"""


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def ask_board(query, *options):
    owner, number = os.environ["FLOW_BOARD_PROJECT"].split("/")
    return run(
        "gh", "api", "graphql", "-f", f"query={query}", "-f", f"owner={owner}", "-F", f"number={number}", *options
    )


def read_column(status):
    cards = ".data.organization.projectV2.items.nodes[].content.number"
    return [
        int(number)
        for number in ask_board(COLUMN, "--paginate", "-f", f'filter=status:"{status}"', "--jq", cards).split()
    ]


def list_pulls(state, limit, fields):
    return json.loads(run("gh", "pr", "list", "--state", state, "--limit", str(limit), "--json", fields))


def list_refs(pattern):
    return [line.split()[1] for line in run("git", "ls-remote", "origin", pattern).splitlines()]


def read_tip(ref):
    # Without --refmap, git would keep tracking refs and spend extra requests negotiating over them.
    run("git", "fetch", "--quiet", "--no-tags", "--no-auto-gc", "--refmap=", "origin", ref)
    return run("git", "log", "-1", "--format=%cI %s", "FETCH_HEAD")


def read_api():
    ask_board(BOARD)
    columns = {status: read_column(status) for status in ACTIVE}
    pulls = list_pulls("open", 1000, "number,title,body,headRefName,isDraft,labels,reviewDecision,url")
    for pull in pulls:
        # Two questions, so two commands: is it green, and is it moving?
        run("gh", "pr", "view", str(pull["number"]), "--json", "statusCheckRollup,mergeStateStatus")
        run("gh", "pr", "view", str(pull["number"]), "--json", "commits,reviews,comments")
    if len(list_pulls("merged", 30, "number,body,headRefName,mergedAt")) == 30:
        list_pulls("merged", 100, "mergedAt")
    return {"cards": sum(map(len, columns.values())), "pulls": len(pulls)}


def read_refs():
    run("git", "init", "--quiet", "--bare")
    run("git", "remote", "add", "origin", f"{os.environ['GITHUB_SERVER_URL']}/{os.environ['GITHUB_REPOSITORY']}.git")
    records = {
        ref: read_tip(ref)
        for namespace in ("claims", "heartbeats", "lane-claims", "machine-claims")
        for ref in list_refs(f"refs/{namespace}/*")
    }
    # Only a claimed issue's branch is worth a fetch; the collision scan needs just the names.
    branches = list_refs("refs/heads/issue-*")
    for branch in branches:
        if f"refs/claims/{re.search(r'issue-[0-9]*', branch)[0]}" in records:
            read_tip(branch)
    # Run records and workers are many, so one fetch takes them all. It goes last, or git would negotiate over them.
    run("git", "fetch", "--quiet", "--no-tags", "--no-auto-gc", "origin", "refs/flow-board/*:refs/flow-board/*")
    ours = run("git", "for-each-ref", "--format=%(contents:subject)", "refs/flow-board/").splitlines()
    return {"refs": len(records), "records": len(ours), "branches": len(branches)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(json.dumps(read_api() | read_refs()))
