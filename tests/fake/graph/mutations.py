"""The writes that go through GraphQL."""

from tests.fake import merging
from tests.fake.graph.resolving import Refusal, resolves
from tests.fake.graph.roots import node


def _node_of_type(call, id, typename):
    if (found := node(None, call, id)).typename != typename:
        raise Refusal("NOT_FOUND", f"Could not resolve to {typename} node with the global id of '{id}'.")
    return found


@resolves("Mutation.updateProjectV2ItemFieldValue")
def set_field_value(_root, call, input):
    call.need("write", "projects")
    board = _node_of_type(call, input["projectId"], "ProjectV2")
    card = _node_of_type(call, input["itemId"], "ProjectV2Item")
    field = _node_of_type(call, input["fieldId"], "ProjectV2SingleSelectField")
    if not call.token.push_access:
        raise Refusal("FORBIDDEN", f"{call.token.account.login} does not have the correct permissions.")
    if card.project is not board or field not in board.fields:
        raise Refusal("VALIDATION", "The item or field does not belong to the project")
    if card.is_archived:
        raise Refusal("UNPROCESSABLE", "The item is archived and cannot be updated")
    option = next((each for each in field.options if each.id == input["value"].get("singleSelectOptionId")), None)
    if not option:
        raise Refusal("VALIDATION", "The single select option Id does not belong to the field")
    call.world.set_value(card, field, option, call.world.now)
    return {"project_v2_item": card}


def _pull_to_merge(call, input):
    pull = _node_of_type(call, input["pullRequestId"], "PullRequest")
    call.need("write", "contents")
    call.need("write", "pull_requests")
    if not call.token.push_access:
        raise call.forbidden()
    if pull.closed:
        raise Refusal("UNPROCESSABLE", "Pull request is closed")
    if input.get("expectedHeadOid") not in (None, pull.head_ref_oid):
        raise Refusal("UNPROCESSABLE", "Head branch was modified. Review and try the merge again.")
    if "mergeMethod" in input and input["mergeMethod"] not in merging.methods(pull) and not merging.has_queue(pull):
        raise Refusal("UNPROCESSABLE", f"{input['mergeMethod'].title()} merges are not allowed on this repository.")
    return pull


@resolves("Mutation.enablePullRequestAutoMerge")
def arm(_root, call, input):
    pull, world = _pull_to_merge(call, input), call.world
    if not pull.repository.auto_merge_allowed:
        raise Refusal("UNPROCESSABLE", "Pull request Auto merge is not allowed for this repository")
    if pull.is_draft:
        raise Refusal("UNPROCESSABLE", "Pull request Pull request is a draft")
    if not merging.is_mergeable(pull):
        merging.arm(world, pull, world.now, call.token.account, input["mergeMethod"])
    elif merging.has_queue(pull):
        merging.enqueue(world, pull, world.now, call.token.account)
    else:
        raise Refusal("UNPROCESSABLE", f"Pull request Pull request is in {merging.merge_state(pull).lower()} status")
    return {"pull_request": pull}


@resolves("Mutation.disablePullRequestAutoMerge")
def disarm(_root, call, input):
    pull = _pull_to_merge(call, input)
    if not pull.auto_merge_request:
        raise Refusal("UNPROCESSABLE", "Can't disable auto-merge for this pull request.")
    merging.disarm(call.world, pull, call.world.now, call.token.account)
    return {"pull_request": pull}


@resolves("Mutation.dequeuePullRequest")
def dequeue(_root, call, input):
    pull = _pull_to_merge(call, {"pullRequestId": input["id"]})
    if not pull.is_in_merge_queue:
        raise Refusal("UNPROCESSABLE", "Pull request is not in the merge queue")
    merging.dequeue(call.world, pull, call.world.now, call.token.account, "manual")
    return {"client_mutation_id": None}


@resolves("Mutation.mergePullRequest")
def merge(_root, call, input):
    pull = _pull_to_merge(call, input)
    if merging.has_queue(pull):
        raise Refusal("UNPROCESSABLE", "Changes must be made through the merge queue")
    if not merging.is_mergeable(pull):
        raise Refusal("UNPROCESSABLE", "Pull Request is not mergeable")
    pull.merge_method = input["mergeMethod"]
    merging.merge(call.world, pull, call.world.now)
    return {"pull_request": pull}
