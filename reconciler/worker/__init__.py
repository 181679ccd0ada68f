"""A worker's commands. The files here are what all of them share, and each folder imports only from those after it:

`modes` asks for work, `run` sees one run through, `process` minds its agent, and `protocol` claims and beats.
"""
