"""Whatever the fake's schema accepts, GitHub's accepts, with the same types and defaults."""

import graphql


def problems(fake, published):
    for name, ours in fake.type_map.items():
        theirs = published.type_map.get(name)
        if type(ours) is not type(theirs):
            yield f"{name}: GitHub has no such {type(ours).__name__}"
        elif not graphql.is_introspection_type(ours):
            yield from (f"{name}: GitHub's has no {member}" for member in _members(ours) - _members(theirs))
            if hasattr(ours, "fields"):
                yield from _entries(name, ours.fields, theirs.fields, are_inputs=graphql.is_input_object_type(ours))


def _members(kind):
    """The values of an enum, the types of a union, or the interfaces of an object."""
    named = (*getattr(kind, "types", ()), *getattr(kind, "interfaces", ()))
    return {*getattr(kind, "values", ()), *(each.name for each in named)}


def _entries(path, ours, theirs, *, are_inputs):
    for name, entry in ours.items():
        if name not in theirs:
            yield f"{path}.{name}: not in GitHub's schema"
        elif _signature(entry) != _signature(theirs[name]):
            yield f"{path}.{name}: is {_signature(entry)}, but GitHub's is {_signature(theirs[name])}"
        elif not are_inputs:
            yield from _entries(f"{path}.{name}", entry.args, theirs[name].args, are_inputs=True)
    if are_inputs:
        for name in theirs.keys() - ours.keys():
            if graphql.is_non_null_type(theirs[name].type) and not theirs[name].ast_node.default_value:
                yield f"{path}.{name}: GitHub requires it"


def _signature(entry):
    default = getattr(entry.ast_node, "default_value", None)
    return f"{entry.type} = {graphql.print_ast(default)}" if default else str(entry.type)
