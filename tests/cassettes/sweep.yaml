interactions:
- request:
    body: '{"query": "query($owner_board: String!, $number_board: Int!, $statusField:
      String!, $priorityField: String!, $active_board: String!, $backlog_board: String!,
      $done_board: String!, $size_board: Int!, $after_board: String) {\nboard: repositoryOwner(login:
      $owner_board) { __typename ... on ProjectV2Owner { projectV2(number: $number_board)
      { id title fields(first: 100) { nodes { ... on ProjectV2SingleSelectField {
      id name options { id name } } } } backlog: items(first: 1, query: $backlog_board)
      { totalCount } done: items(first: 1, query: $done_board) { totalCount } items(first:
      $size_board, after: $after_board, query: $active_board) { totalCount pageInfo
      { ...Page } nodes { ...Card } } } } }\nviewer { login } rateLimit { cost }\n}\nfragment
      Page on PageInfo { hasNextPage endCursor }\nfragment Card on ProjectV2Item {
      id fullDatabaseId type isArchived status: fieldValueByName(name: $statusField)
      { ...Choice } priority: fieldValueByName(name: $priorityField) { __typename
      ...Choice } content { ... on Issue { number repository { nameWithOwner } } ...
      on PullRequest { number repository { nameWithOwner } } } }\nfragment Choice
      on ProjectV2ItemFieldSingleSelectValue { optionId updatedAt }", "variables":
      {"owner_board": "acme", "number_board": 1, "statusField": "Status", "priorityField":
      "Priority", "active_board": "status:\"Ready\",\"In Progress\",\"In Review\"",
      "backlog_board": "status:\"Backlog\"", "done_board": "status:\"Done\"", "size_board":
      100, "after_board": null}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"board":{"__typename":"Organization","projectV2":{"id":"PVT_9f6bf828c80134","title":"Shop","fields":{"nodes":[{},{"id":"N_0477d720adf7c7","name":"Status","options":[{"id":"151b4e32","name":"Backlog"},{"id":"60d424bb","name":"Ready"},{"id":"7d8a0578","name":"In
        Progress"},{"id":"debc573e","name":"In Review"},{"id":"805581e5","name":"Done"}]},{"id":"N_8554fe9ee0ed24","name":"Priority","options":[{"id":"ba385725","name":"P0"},{"id":"d7a9c7f4","name":"P1"},{"id":"0e343298","name":"P2"},{"id":"18d11648","name":"P3"}]}]},"backlog":{"totalCount":24},"done":{"totalCount":58},"items":{"totalCount":11,"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjEx"},"nodes":[{"id":"PVTI_a3625f643c5dfb","fullDatabaseId":"1315","type":"ISSUE","isArchived":false,"status":{"optionId":"60d424bb","updatedAt":"2026-02-26T12:00:00Z"},"priority":{"__typename":"ProjectV2ItemFieldSingleSelectValue","optionId":"d7a9c7f4","updatedAt":"2026-02-26T12:00:00Z"},"content":{"number":31,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_ff9bb9f4c63520","fullDatabaseId":"1318","type":"ISSUE","isArchived":false,"status":{"optionId":"60d424bb","updatedAt":"2026-03-04T12:00:00Z"},"priority":{"__typename":"ProjectV2ItemFieldSingleSelectValue","optionId":"0e343298","updatedAt":"2026-03-04T12:00:00Z"},"content":{"number":34,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_85749e85b60137","fullDatabaseId":"1323","type":"ISSUE","isArchived":false,"status":{"optionId":"60d424bb","updatedAt":"2026-02-18T12:00:00Z"},"priority":null,"content":{"number":36,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_ee3ef93429aba6","fullDatabaseId":"1326","type":"ISSUE","isArchived":false,"status":{"optionId":"60d424bb","updatedAt":"2026-03-02T12:00:00Z"},"priority":{"__typename":"ProjectV2ItemFieldSingleSelectValue","optionId":"0e343298","updatedAt":"2026-03-02T12:00:00Z"},"content":{"number":33,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_8322f586c69aaa","fullDatabaseId":"1331","type":"ISSUE","isArchived":false,"status":{"optionId":"debc573e","updatedAt":"2026-03-10T06:00:00Z"},"priority":{"__typename":"ProjectV2ItemFieldSingleSelectValue","optionId":"ba385725","updatedAt":"2026-03-10T06:00:00Z"},"content":{"number":12,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_f881b44b0c8b0a","fullDatabaseId":"1338","type":"ISSUE","isArchived":false,"status":{"optionId":"7d8a0578","updatedAt":"2026-03-10T10:00:00Z"},"priority":{"__typename":"ProjectV2ItemFieldSingleSelectValue","optionId":"d7a9c7f4","updatedAt":"2026-03-10T10:00:00Z"},"content":{"number":18,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_f3b17985516512","fullDatabaseId":"1342","type":"ISSUE","isArchived":false,"status":{"optionId":"7d8a0578","updatedAt":"2026-03-10T09:00:00Z"},"priority":null,"content":{"number":21,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_9c320bc8499977","fullDatabaseId":"1348","type":"ISSUE","isArchived":false,"status":{"optionId":"7d8a0578","updatedAt":"2026-03-10T07:00:00Z"},"priority":null,"content":{"number":24,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_fbd5c4e21f715a","fullDatabaseId":"1352","type":"ISSUE","isArchived":false,"status":{"optionId":"7d8a0578","updatedAt":"2026-03-10T01:00:00Z"},"priority":null,"content":{"number":7,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_2b80090196fbbd","fullDatabaseId":"1356","type":"ISSUE","isArchived":false,"status":{"optionId":"debc573e","updatedAt":"2026-03-09T22:00:00Z"},"priority":null,"content":{"number":9,"repository":{"nameWithOwner":"acme/shop"}}},{"id":"PVTI_c18557ded94f94","fullDatabaseId":"1363","type":"ISSUE","isArchived":false,"status":{"optionId":"debc573e","updatedAt":"2026-03-10T07:00:00Z"},"priority":null,"content":{"number":5,"repository":{"nameWithOwner":"acme/shop"}}}]}}},"viewer":{"login":"owner"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4999'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '1'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($owner_a0: String!, $name_a0: String!, $settings_a0: String!,
      $respelled_a0: String!, $owner_a1: String!, $name_a1: String!, $size_a1: Int!,
      $after_a1: String, $owner_a2: String!, $name_a2: String!, $size_a2: Int!, $after_a2:
      String, $owner_a3: String!, $name_a3: String!, $after_a3: String) {\na0: repository(owner:
      $owner_a0, name: $name_a0) { nameWithOwner settings: object(expression: $settings_a0)
      { __typename ...File } respelled: object(expression: $respelled_a0) { __typename
      ...File } openspec: object(expression: \"HEAD:openspec\") { __typename } changes:
      object(expression: \"HEAD:openspec/changes\") { ... on Tree { entries { name
      type } } } }\na1: repository(owner: $owner_a1, name: $name_a1) { pullRequests(
      states: OPEN first: $size_a1 after: $after_a1 orderBy: { field: CREATED_AT,
      direction: ASC } ) { pageInfo { ...Page } nodes { ...LinkedPull } } }\na2: repository(owner:
      $owner_a2, name: $name_a2) { pullRequests( states: MERGED first: $size_a2 after:
      $after_a2 orderBy: { field: UPDATED_AT, direction: DESC } ) { pageInfo { ...Page
      } nodes { ...Pull } } }\na3: repository(owner: $owner_a3, name: $name_a3) {
      defaultBranchRef { refUpdateRule { requiredStatusCheckContexts requiresLinearHistory
      } rules(first: 100, after: $after_a3) { pageInfo { ...Page } nodes { type parameters
      { ... on RequiredStatusChecksParameters { requiredStatusChecks { context } }
      ... on PullRequestParameters { allowedMergeMethods } } } } } }\nviewer { login
      } rateLimit { cost }\n}\nfragment File on Blob { text isTruncated }\nfragment
      Page on PageInfo { hasNextPage endCursor }\nfragment LinkedPull on PullRequest
      { ...Pull isInMergeQueue autoMergeRequest { enabledAt } closingIssuesReferences(first:
      20) { totalCount nodes { number repository { nameWithOwner } } } }\nfragment
      Pull on PullRequest { id number title body state isDraft createdAt updatedAt
      mergedAt headRefName headRefOid baseRefName isCrossRepository authorAssociation
      author { ...Who } repository { nameWithOwner defaultBranchRef { name } } }\nfragment
      Who on Actor { __typename login }", "variables": {"owner_a0": "acme", "name_a0":
      "shop", "settings_a0": "HEAD:.github/flow-board.yml", "respelled_a0": "HEAD:.github/flow-board.yaml",
      "owner_a1": "acme", "name_a1": "shop", "size_a1": 100, "after_a1": null, "owner_a2":
      "acme", "name_a2": "shop", "size_a2": 30, "after_a2": null, "owner_a3": "acme",
      "name_a3": "shop", "after_a3": null}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"nameWithOwner":"acme/shop","settings":null,"respelled":null,"openspec":null,"changes":null},"a1":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"id":"PR_c28dc1fe18f792","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"c89ae9595144569026884d482ca069cf940241bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_aee6e7cba08370","number":40,"title":"Change
        40","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":12,"repository":{"nameWithOwner":"acme/shop"}}]}}]}},"a2":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}},"a3":{"defaultBranchRef":{"refUpdateRule":{"requiredStatusCheckContexts":["test"],"requiresLinearHistory":false},"rules":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '999'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '1'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($owner_a0: String!, $name_a0: String!, $number_a0: Int!,
      $size_a0: Int!, $after_a0: String, $owner_a1: String!, $name_a1: String!, $number_a1:
      Int!, $size_a1: Int!, $after_a1: String, $owner_a2: String!, $name_a2: String!,
      $number_a2: Int!, $size_a2: Int!, $after_a2: String, $owner_a3: String!, $name_a3:
      String!, $number_a3: Int!, $size_a3: Int!, $after_a3: String, $owner_a4: String!,
      $name_a4: String!, $number_a4: Int!, $owner_a5: String!, $name_a5: String!,
      $number_a5: Int!, $owner_a6: String!, $name_a6: String!, $number_a6: Int!, $owner_a7:
      String!, $name_a7: String!, $number_a7: Int!, $owner_a8: String!, $name_a8:
      String!, $number_a8: Int!, $owner_a9: String!, $name_a9: String!, $number_a9:
      Int!, $owner_a10: String!, $name_a10: String!, $number_a10: Int!, $owner_a11:
      String!, $name_a11: String!, $number_a11: Int!, $owner_a12: String!, $name_a12:
      String!, $number_a12: Int!, $owner_a13: String!, $name_a13: String!, $number_a13:
      Int!, $owner_a14: String!, $name_a14: String!, $number_a14: Int!) {\na0: repository(owner:
      $owner_a0, name: $name_a0) { autoMergeAllowed squash: squashMergeAllowed merge:
      mergeCommitAllowed rebase: rebaseMergeAllowed pullRequest(number: $number_a0)
      { title body state isDraft createdAt lastEditedAt additions deletions headRefOid
      mergeable mergeStateStatus reviewDecision isInMergeQueue isMergeQueueEnabled
      autoMergeRequest { enabledAt } labels(first: 100) { nodes { name } } comments(last:
      1) { totalCount } reviewThreads(last: 1) { totalCount } reviewRequests(last:
      1) { totalCount } commits(last: 1) { nodes { commit { committedDate } } } reviews(first:
      $size_a0, after: $after_a0) { pageInfo { ...Page } nodes { state submittedAt
      lastEditedAt body authorAssociation authorCanPushToRepository author { ...Who
      } } } timelineItems( last: 100 itemTypes: [ REOPENED_EVENT READY_FOR_REVIEW_EVENT
      HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT
      AUTO_REBASE_ENABLED_EVENT AUTO_MERGE_DISABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT
      REMOVED_FROM_MERGE_QUEUE_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename
      ... on ReopenedEvent { createdAt } ... on ReadyForReviewEvent { createdAt }
      ... on HeadRefForcePushedEvent { createdAt } ... on AutoMergeEnabledEvent {
      createdAt } ... on AutoSquashEnabledEvent { createdAt } ... on AutoRebaseEnabledEvent
      { createdAt } ... on AutoMergeDisabledEvent { createdAt } ... on AddedToMergeQueueEvent
      { createdAt } ... on RemovedFromMergeQueueEvent { createdAt reason } } } } }\na1:
      repository(owner: $owner_a1, name: $name_a1) { pullRequest(number: $number_a1)
      { commits(last: 1) { nodes { commit { oid checkSuites(first: 100) { nodes {
      createdAt conclusion } } statusCheckRollup { contexts(first: $size_a1, after:
      $after_a1) { pageInfo { ...Page } nodes { ... on CheckRun { name status conclusion
      startedAt detailsUrl isRequired(pullRequestNumber: $number_a1) checkSuite {
      id workflowRun { event workflow { id } } } } ... on StatusContext { context
      state createdAt targetUrl isRequired(pullRequestNumber: $number_a1) } } } }
      } } } } }\na2: repository(owner: $owner_a2, name: $name_a2) { autoMergeAllowed
      squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed
      pullRequest(number: $number_a2) { title body state isDraft createdAt lastEditedAt
      additions deletions headRefOid mergeable mergeStateStatus reviewDecision isInMergeQueue
      isMergeQueueEnabled autoMergeRequest { enabledAt } labels(first: 100) { nodes
      { name } } comments(last: 1) { totalCount } reviewThreads(last: 1) { totalCount
      } reviewRequests(last: 1) { totalCount } commits(last: 1) { nodes { commit {
      committedDate } } } reviews(first: $size_a2, after: $after_a2) { pageInfo {
      ...Page } nodes { state submittedAt lastEditedAt body authorAssociation authorCanPushToRepository
      author { ...Who } } } timelineItems( last: 100 itemTypes: [ REOPENED_EVENT READY_FOR_REVIEW_EVENT
      HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT
      AUTO_REBASE_ENABLED_EVENT AUTO_MERGE_DISABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT
      REMOVED_FROM_MERGE_QUEUE_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename
      ... on ReopenedEvent { createdAt } ... on ReadyForReviewEvent { createdAt }
      ... on HeadRefForcePushedEvent { createdAt } ... on AutoMergeEnabledEvent {
      createdAt } ... on AutoSquashEnabledEvent { createdAt } ... on AutoRebaseEnabledEvent
      { createdAt } ... on AutoMergeDisabledEvent { createdAt } ... on AddedToMergeQueueEvent
      { createdAt } ... on RemovedFromMergeQueueEvent { createdAt reason } } } } }\na3:
      repository(owner: $owner_a3, name: $name_a3) { pullRequest(number: $number_a3)
      { commits(last: 1) { nodes { commit { oid checkSuites(first: 100) { nodes {
      createdAt conclusion } } statusCheckRollup { contexts(first: $size_a3, after:
      $after_a3) { pageInfo { ...Page } nodes { ... on CheckRun { name status conclusion
      startedAt detailsUrl isRequired(pullRequestNumber: $number_a3) checkSuite {
      id workflowRun { event workflow { id } } } } ... on StatusContext { context
      state createdAt targetUrl isRequired(pullRequestNumber: $number_a3) } } } }
      } } } } }\na4: repository(owner: $owner_a4, name: $name_a4) { issueOrPullRequest(number:
      $number_a4) { ...Issue ...PullCard } }\na5: repository(owner: $owner_a5, name:
      $name_a5) { issueOrPullRequest(number: $number_a5) { ...Issue ...PullCard }
      }\na6: repository(owner: $owner_a6, name: $name_a6) { issueOrPullRequest(number:
      $number_a6) { ...Issue ...PullCard } }\na7: repository(owner: $owner_a7, name:
      $name_a7) { issueOrPullRequest(number: $number_a7) { ...Issue ...PullCard }
      }\na8: repository(owner: $owner_a8, name: $name_a8) { issueOrPullRequest(number:
      $number_a8) { ...Issue ...PullCard } }\na9: repository(owner: $owner_a9, name:
      $name_a9) { issueOrPullRequest(number: $number_a9) { ...Issue ...PullCard }
      }\na10: repository(owner: $owner_a10, name: $name_a10) { issueOrPullRequest(number:
      $number_a10) { ...Issue ...PullCard } }\na11: repository(owner: $owner_a11,
      name: $name_a11) { issueOrPullRequest(number: $number_a11) { ...Issue ...PullCard
      } }\na12: repository(owner: $owner_a12, name: $name_a12) { issueOrPullRequest(number:
      $number_a12) { ...Issue ...PullCard } }\na13: repository(owner: $owner_a13,
      name: $name_a13) { issueOrPullRequest(number: $number_a13) { ...Issue ...PullCard
      } }\na14: repository(owner: $owner_a14, name: $name_a14) { issueOrPullRequest(number:
      $number_a14) { ...Issue ...PullCard } }\nviewer { login } rateLimit { cost }\n}\nfragment
      Page on PageInfo { hasNextPage endCursor }\nfragment Who on Actor { __typename
      login }\nfragment Issue on Issue { number title state locked createdAt milestone
      { title state } labels(first: 100) { nodes { name } } assignees(first: 100)
      { nodes { login } } assignedActors(first: 100) { nodes { ...Who } } closedByPullRequestsReferences(first:
      100, includeClosedPrs: true) { pageInfo { ...Page } nodes { ...Pull } } timelineItems(
      last: 100 itemTypes: [ASSIGNED_EVENT, REOPENED_EVENT, LABELED_EVENT, UNLABELED_EVENT]
      ) { pageInfo { hasPreviousPage } nodes { __typename ... on AssignedEvent { createdAt
      } ... on ReopenedEvent { createdAt } ... on LabeledEvent { createdAt label {
      name } } ... on UnlabeledEvent { createdAt label { name } } } } }\nfragment
      Pull on PullRequest { id number title body state isDraft createdAt updatedAt
      mergedAt headRefName headRefOid baseRefName isCrossRepository authorAssociation
      author { ...Who } repository { nameWithOwner defaultBranchRef { name } } }\nfragment
      PullCard on PullRequest { number title pullState: state createdAt labels(first:
      100) { nodes { name } } }", "variables": {"owner_a0": "acme", "name_a0": "shop",
      "number_a0": 38, "size_a0": 100, "after_a0": null, "owner_a1": "acme", "name_a1":
      "shop", "number_a1": 38, "size_a1": 100, "after_a1": null, "owner_a2": "acme",
      "name_a2": "shop", "number_a2": 40, "size_a2": 100, "after_a2": null, "owner_a3":
      "acme", "name_a3": "shop", "number_a3": 40, "size_a3": 100, "after_a3": null,
      "owner_a4": "acme", "name_a4": "shop", "number_a4": 5, "owner_a5": "acme", "name_a5":
      "shop", "number_a5": 7, "owner_a6": "acme", "name_a6": "shop", "number_a6":
      9, "owner_a7": "acme", "name_a7": "shop", "number_a7": 12, "owner_a8": "acme",
      "name_a8": "shop", "number_a8": 18, "owner_a9": "acme", "name_a9": "shop", "number_a9":
      21, "owner_a10": "acme", "name_a10": "shop", "number_a10": 24, "owner_a11":
      "acme", "name_a11": "shop", "number_a11": 31, "owner_a12": "acme", "name_a12":
      "shop", "number_a12": 33, "owner_a13": "acme", "name_a13": "shop", "number_a13":
      34, "owner_a14": "acme", "name_a14": "shop", "number_a14": 36}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","lastEditedAt":null,"additions":12,"deletions":3,"headRefOid":"c89ae9595144569026884d482ca069cf940241bd","mergeable":"MERGEABLE","mergeStateStatus":"BLOCKED","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T05:00:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a1":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"c89ae9595144569026884d482ca069cf940241bd","checkSuites":{"nodes":[{"createdAt":"2026-03-10T05:00:00Z","conclusion":"FAILURE"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1359","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"FAILURE","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1360","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a2":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Change
        40","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","lastEditedAt":null,"additions":12,"deletions":3,"headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","mergeable":"MERGEABLE","mergeStateStatus":"CLEAN","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T11:10:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a3":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","checkSuites":{"nodes":[{"createdAt":"2026-03-10T11:10:00Z","conclusion":"SUCCESS"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T11:10:00Z","detailsUrl":"https://github.example/acme/shop/runs/1334","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T11:10:00Z","detailsUrl":"https://github.example/acme/shop/runs/1335","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a4":{"issueOrPullRequest":{"number":5,"title":"Fix
        the rounding of tax","state":"CLOSED","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T07:00:00Z"}]}}},"a5":{"issueOrPullRequest":{"number":7,"title":"Search
        by product code","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T01:00:00Z"}]}}},"a6":{"issueOrPullRequest":{"number":9,"title":"Refund
        part of an order","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_c28dc1fe18f792","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"c89ae9595144569026884d482ca069cf940241bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-09T22:00:00Z"}]}}},"a7":{"issueOrPullRequest":{"number":12,"title":"Check
        out as a guest","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_aee6e7cba08370","number":40,"title":"Change
        40","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T06:00:00Z"}]}}},"a8":{"issueOrPullRequest":{"number":18,"title":"Track
        a parcel","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T10:00:00Z"}]}}},"a9":{"issueOrPullRequest":{"number":21,"title":"Show
        prices in local currency","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[{"name":"status:spec-review"}]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T09:00:00Z"},{"__typename":"LabeledEvent","createdAt":"2026-03-10T10:00:00Z","label":{"name":"status:spec-review"}}]}}},"a10":{"issueOrPullRequest":{"number":24,"title":"Import
        stock from CSV","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T07:00:00Z"}]}}},"a11":{"issueOrPullRequest":{"number":31,"title":"Save
        a basket for later","state":"OPEN","locked":false,"createdAt":"2026-02-26T12:00:00Z","milestone":{"title":"Spring","state":"OPEN"},"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a12":{"issueOrPullRequest":{"number":33,"title":"Resend
        a receipt","state":"OPEN","locked":false,"createdAt":"2026-03-02T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a13":{"issueOrPullRequest":{"number":34,"title":"Filter
        orders by date","state":"OPEN","locked":false,"createdAt":"2026-03-04T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a14":{"issueOrPullRequest":{"number":36,"title":"Speed
        up the test suite","state":"OPEN","locked":false,"createdAt":"2026-02-18T12:00:00Z","milestone":null,"labels":{"nodes":[{"name":"tooling"}]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"LabeledEvent","createdAt":"2026-02-18T12:00:00Z","label":{"name":"tooling"}}]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '998'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($owner_a0: String!, $name_a0: String!, $number_a0: Int!,
      $size_a0: Int!, $after_a0: String, $owner_a1: String!, $name_a1: String!, $argument_a1:
      String!, $owner_a2: String!, $name_a2: String!, $number_a2: Int!, $owner_a3:
      String!, $name_a3: String!, $argument_a3: String!, $size_a3: Int!, $after_a3:
      String, $owner_a4: String!, $name_a4: String!, $number_a4: Int!, $owner_a5:
      String!, $name_a5: String!, $number_a5: Int!, $owner_a6: String!, $name_a6:
      String!, $argument_a6: String!, $size_a6: Int!, $after_a6: String, $owner_a7:
      String!, $name_a7: String!, $number_a7: Int!, $owner_a8: String!, $name_a8:
      String!, $number_a8: Int!, $owner_a9: String!, $name_a9: String!, $number_a9:
      Int!, $size_a9: Int!, $after_a9: String, $owner_a10: String!, $name_a10: String!,
      $argument_a10: String!) {\na0: repository(owner: $owner_a0, name: $name_a0)
      { issueOrPullRequest(number: $number_a0) { ... on Issue { body createdAt lastEditedAt
      authorAssociation author { ...Who } editor { ...Who } comments(first: $size_a0,
      after: $after_a0) { ...Comments } } ... on PullRequest { comments(first: $size_a0,
      after: $after_a0) { ...Comments } } } }\na1: repository(owner: $owner_a1, name:
      $name_a1) { defaultBranchRef { compare(headRef: $argument_a1) { aheadBy } }
      }\na2: repository(owner: $owner_a2, name: $name_a2) { issue(number: $number_a2)
      { body subIssuesSummary { total completed } blockedBy(first: 100) { pageInfo
      { ...Page } nodes { number state repository { nameWithOwner } } } } }\na3: repository(owner:
      $owner_a3, name: $name_a3) { pullRequests( headRefName: $argument_a3 states:
      MERGED first: $size_a3 after: $after_a3 ) { pageInfo { ...Page } nodes { headRefOid
      } } }\na4: repository(owner: $owner_a4, name: $name_a4) { issue(number: $number_a4)
      { body subIssuesSummary { total completed } blockedBy(first: 100) { pageInfo
      { ...Page } nodes { number state repository { nameWithOwner } } } } }\na5: repository(owner:
      $owner_a5, name: $name_a5) { issue(number: $number_a5) { body subIssuesSummary
      { total completed } blockedBy(first: 100) { pageInfo { ...Page } nodes { number
      state repository { nameWithOwner } } } } }\na6: repository(owner: $owner_a6,
      name: $name_a6) { pullRequests( headRefName: $argument_a6 states: MERGED first:
      $size_a6 after: $after_a6 ) { pageInfo { ...Page } nodes { headRefOid } } }\na7:
      repository(owner: $owner_a7, name: $name_a7) { issue(number: $number_a7) { body
      subIssuesSummary { total completed } blockedBy(first: 100) { pageInfo { ...Page
      } nodes { number state repository { nameWithOwner } } } } }\na8: repository(owner:
      $owner_a8, name: $name_a8) { issue(number: $number_a8) { body subIssuesSummary
      { total completed } blockedBy(first: 100) { pageInfo { ...Page } nodes { number
      state repository { nameWithOwner } } } } }\na9: repository(owner: $owner_a9,
      name: $name_a9) { issueOrPullRequest(number: $number_a9) { ... on Issue { body
      createdAt lastEditedAt authorAssociation author { ...Who } editor { ...Who }
      comments(first: $size_a9, after: $after_a9) { ...Comments } } ... on PullRequest
      { comments(first: $size_a9, after: $after_a9) { ...Comments } } } }\na10: repository(owner:
      $owner_a10, name: $name_a10) { object(expression: $argument_a10) { ...File }
      }\nviewer { login } rateLimit { cost }\n}\nfragment Who on Actor { __typename
      login }\nfragment Comments on IssueCommentConnection { pageInfo { ...Page }
      nodes { fullDatabaseId body createdAt lastEditedAt authorAssociation viewerDidAuthor
      author { ...Who } } }\nfragment Page on PageInfo { hasNextPage endCursor }\nfragment
      File on Blob { text isTruncated }", "variables": {"owner_a0": "acme", "name_a0":
      "shop", "number_a0": 7, "size_a0": 100, "after_a0": null, "owner_a1": "acme",
      "name_a1": "shop", "argument_a1": "issue-7-search-by-code", "owner_a2": "acme",
      "name_a2": "shop", "number_a2": 7, "owner_a3": "acme", "name_a3": "shop", "argument_a3":
      "issue-7-search-by-code", "size_a3": 100, "after_a3": null, "owner_a4": "acme",
      "name_a4": "shop", "number_a4": 31, "owner_a5": "acme", "name_a5": "shop", "number_a5":
      33, "owner_a6": "acme", "name_a6": "shop", "argument_a6": "issue-33-resend-receipt",
      "size_a6": 100, "after_a6": null, "owner_a7": "acme", "name_a7": "shop", "number_a7":
      34, "owner_a8": "acme", "name_a8": "shop", "number_a8": 36, "owner_a9": "acme",
      "name_a9": "shop", "number_a9": 12, "size_a9": 100, "after_a9": null, "owner_a10":
      "acme", "name_a10": "shop", "argument_a10": "a145db1f19f3ebb7609aab7d0f2462f402615194:openspec/changes/local-prices/proposal.md"}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a1":{"defaultBranchRef":{"compare":{"aheadBy":3}}},"a2":{"issue":{"body":"","subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a3":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}},"a4":{"issue":{"body":"","subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a5":{"issue":{"body":"","subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a6":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}},"a7":{"issue":{"body":"","subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a8":{"issue":{"body":"","subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a9":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a10":{"object":{"text":"##
        Why\nShoppers abroad see prices in dollars until the last step, and many leave
        there.\n\n## What changes\n- Prices are converted once a day and stored with
        their rate.\n- An order keeps the rate that it was placed at.\n","isTruncated":false}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '997'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($id_a0: ID!, $statusField: String!, $priorityField: String!)
      {\na0: node(id: $id_a0) { ...Card }\nviewer { login } rateLimit { cost }\n}\nfragment
      Card on ProjectV2Item { id fullDatabaseId type isArchived status: fieldValueByName(name:
      $statusField) { ...Choice } priority: fieldValueByName(name: $priorityField)
      { __typename ...Choice } content { ... on Issue { number repository { nameWithOwner
      } } ... on PullRequest { number repository { nameWithOwner } } } }\nfragment
      Choice on ProjectV2ItemFieldSingleSelectValue { optionId updatedAt }", "variables":
      {"id_a0": "PVTI_2b80090196fbbd", "statusField": "Status", "priorityField": "Priority"}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"id":"PVTI_2b80090196fbbd","fullDatabaseId":"1356","type":"ISSUE","isArchived":false,"status":{"optionId":"debc573e","updatedAt":"2026-03-09T22:00:00Z"},"priority":null,"content":{"number":9,"repository":{"nameWithOwner":"acme/shop"}}},"viewer":{"login":"owner"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4998'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($owner_a0: String!, $name_a0: String!, $number_a0: Int!,
      $owner_a1: String!, $name_a1: String!, $number_a1: Int!, $size_a1: Int!, $after_a1:
      String, $owner_a2: String!, $name_a2: String!, $number_a2: Int!, $size_a2: Int!,
      $after_a2: String, $owner_a3: String!, $name_a3: String!, $size_a3: Int!, $owner_a4:
      String!, $name_a4: String!, $number_a4: Int!) {\na0: repository(owner: $owner_a0,
      name: $name_a0) { issueOrPullRequest(number: $number_a0) { ...Issue ...PullCard
      } }\na1: repository(owner: $owner_a1, name: $name_a1) { autoMergeAllowed squash:
      squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed pullRequest(number:
      $number_a1) { title body state isDraft createdAt lastEditedAt additions deletions
      headRefOid mergeable mergeStateStatus reviewDecision isInMergeQueue isMergeQueueEnabled
      autoMergeRequest { enabledAt } labels(first: 100) { nodes { name } } comments(last:
      1) { totalCount } reviewThreads(last: 1) { totalCount } reviewRequests(last:
      1) { totalCount } commits(last: 1) { nodes { commit { committedDate } } } reviews(first:
      $size_a1, after: $after_a1) { pageInfo { ...Page } nodes { state submittedAt
      lastEditedAt body authorAssociation authorCanPushToRepository author { ...Who
      } } } timelineItems( last: 100 itemTypes: [ REOPENED_EVENT READY_FOR_REVIEW_EVENT
      HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT
      AUTO_REBASE_ENABLED_EVENT AUTO_MERGE_DISABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT
      REMOVED_FROM_MERGE_QUEUE_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename
      ... on ReopenedEvent { createdAt } ... on ReadyForReviewEvent { createdAt }
      ... on HeadRefForcePushedEvent { createdAt } ... on AutoMergeEnabledEvent {
      createdAt } ... on AutoSquashEnabledEvent { createdAt } ... on AutoRebaseEnabledEvent
      { createdAt } ... on AutoMergeDisabledEvent { createdAt } ... on AddedToMergeQueueEvent
      { createdAt } ... on RemovedFromMergeQueueEvent { createdAt reason } } } } }\na2:
      repository(owner: $owner_a2, name: $name_a2) { pullRequest(number: $number_a2)
      { commits(last: 1) { nodes { commit { oid checkSuites(first: 100) { nodes {
      createdAt conclusion } } statusCheckRollup { contexts(first: $size_a2, after:
      $after_a2) { pageInfo { ...Page } nodes { ... on CheckRun { name status conclusion
      startedAt detailsUrl isRequired(pullRequestNumber: $number_a2) checkSuite {
      id workflowRun { event workflow { id } } } } ... on StatusContext { context
      state createdAt targetUrl isRequired(pullRequestNumber: $number_a2) } } } }
      } } } } }\na3: repository(owner: $owner_a3, name: $name_a3) { pullRequests(
      first: $size_a3 orderBy: { field: UPDATED_AT, direction: DESC } ) { pageInfo
      { ...Page } nodes { ...LinkedPull } } }\na4: repository(owner: $owner_a4, name:
      $name_a4) { pullRequest(number: $number_a4) { ...LinkedPull } }\nviewer { login
      } rateLimit { cost }\n}\nfragment Issue on Issue { number title state locked
      createdAt milestone { title state } labels(first: 100) { nodes { name } } assignees(first:
      100) { nodes { login } } assignedActors(first: 100) { nodes { ...Who } } closedByPullRequestsReferences(first:
      100, includeClosedPrs: true) { pageInfo { ...Page } nodes { ...Pull } } timelineItems(
      last: 100 itemTypes: [ASSIGNED_EVENT, REOPENED_EVENT, LABELED_EVENT, UNLABELED_EVENT]
      ) { pageInfo { hasPreviousPage } nodes { __typename ... on AssignedEvent { createdAt
      } ... on ReopenedEvent { createdAt } ... on LabeledEvent { createdAt label {
      name } } ... on UnlabeledEvent { createdAt label { name } } } } }\nfragment
      Who on Actor { __typename login }\nfragment Page on PageInfo { hasNextPage endCursor
      }\nfragment Pull on PullRequest { id number title body state isDraft createdAt
      updatedAt mergedAt headRefName headRefOid baseRefName isCrossRepository authorAssociation
      author { ...Who } repository { nameWithOwner defaultBranchRef { name } } }\nfragment
      PullCard on PullRequest { number title pullState: state createdAt labels(first:
      100) { nodes { name } } }\nfragment LinkedPull on PullRequest { ...Pull isInMergeQueue
      autoMergeRequest { enabledAt } closingIssuesReferences(first: 20) { totalCount
      nodes { number repository { nameWithOwner } } } }", "variables": {"owner_a0":
      "acme", "name_a0": "shop", "number_a0": 9, "owner_a1": "acme", "name_a1": "shop",
      "number_a1": 38, "size_a1": 100, "after_a1": null, "owner_a2": "acme", "name_a2":
      "shop", "number_a2": 38, "size_a2": 100, "after_a2": null, "owner_a3": "acme",
      "name_a3": "shop", "size_a3": 50, "owner_a4": "acme", "name_a4": "shop", "number_a4":
      38}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"issueOrPullRequest":{"number":9,"title":"Refund part
        of an order","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_c28dc1fe18f792","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"c89ae9595144569026884d482ca069cf940241bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-09T22:00:00Z"}]}}},"a1":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","lastEditedAt":null,"additions":12,"deletions":3,"headRefOid":"c89ae9595144569026884d482ca069cf940241bd","mergeable":"MERGEABLE","mergeStateStatus":"BLOCKED","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T05:00:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a2":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"c89ae9595144569026884d482ca069cf940241bd","checkSuites":{"nodes":[{"createdAt":"2026-03-10T05:00:00Z","conclusion":"FAILURE"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1359","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"FAILURE","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1360","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a3":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"id":"PR_aee6e7cba08370","number":40,"title":"Change
        40","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":12,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_c28dc1fe18f792","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"c89ae9595144569026884d482ca069cf940241bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}}]}},"a4":{"pullRequest":{"id":"PR_c28dc1fe18f792","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"c89ae9595144569026884d482ca069cf940241bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '996'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '4'
    status:
      code: 200
      message: OK
- request:
    body: '{"body": "<!-- flow-board v=1 rule=orphaned issue=9 claim=60ea7dd1234ecd1f26bd801b8cbde022212ff09d
      head=c89ae9595144569026884d482ca069cf940241bd -->\n\n**Orphaned endgame.** The
      claim on [#9](https://github.example/acme/shop/issues/9) is silent and this
      pull request has not moved for over 4h. Nothing was changed.\n\n- Machine: `box-5`,
      last heartbeat 7h ago\n- Head: `c89ae9595144569026884d482ca069cf940241bd`, arrived
      7h ago\n- Last review activity: none\n\nTo take it over and finish it:\n\n```sh\nflow-board
      adopt 9 --expect 60ea7dd1234ecd1f26bd801b8cbde022212ff09d\n```"}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/v3/repos/acme/shop/issues/38/comments
  response:
    body:
      string: '{"id":4000000001,"node_id":"IC_003de7bc4de1be","created_at":"2026-03-10T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/comments/4000000001","html_url":"https://github.example/acme/shop/pull/38#issuecomment-4000000001","issue_url":"https://github.example/api/v3/repos/acme/shop/issues/38","user":{"id":1007,"node_id":"N_1ccacea16652f7","url":"https://github.example/api/v3/users/github-actions","avatar_url":"https://github.example/api/v3/users/github-actions/avatar","events_url":"https://github.example/api/v3/users/github-actions/events","followers_url":"https://github.example/api/v3/users/github-actions/followers","following_url":"https://github.example/api/v3/users/github-actions/following","gists_url":"https://github.example/api/v3/users/github-actions/gists","organizations_url":"https://github.example/api/v3/users/github-actions/organizations","received_events_url":"https://github.example/api/v3/users/github-actions/received_events","repos_url":"https://github.example/api/v3/users/github-actions/repos","starred_url":"https://github.example/api/v3/users/github-actions/starred","subscriptions_url":"https://github.example/api/v3/users/github-actions/subscriptions","login":"github-actions[bot]","type":"Bot","html_url":"https://github.example/github-actions","gravatar_id":"","site_admin":false},"author_association":"NONE","body":"<!--
        flow-board v=1 rule=orphaned issue=9 claim=60ea7dd1234ecd1f26bd801b8cbde022212ff09d
        head=c89ae9595144569026884d482ca069cf940241bd -->\n\n**Orphaned endgame.**
        The claim on [#9](https://github.example/acme/shop/issues/9) is silent and
        this pull request has not moved for over 4h. Nothing was changed.\n\n- Machine:
        `box-5`, last heartbeat 7h ago\n- Head: `c89ae9595144569026884d482ca069cf940241bd`,
        arrived 7h ago\n- Last review activity: none\n\nTo take it over and finish
        it:\n\n```sh\nflow-board adopt 9 --expect 60ea7dd1234ecd1f26bd801b8cbde022212ff09d\n```"}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '999'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - core
      x-ratelimit-used:
      - '1'
    status:
      code: 201
      message: Created
- request:
    body: '{"query": "query($id_a0: ID!, $statusField: String!, $priorityField: String!,
      $id_a1: ID!) {\na0: node(id: $id_a0) { ...Card }\na1: node(id: $id_a1) { ...Card
      }\nviewer { login } rateLimit { cost }\n}\nfragment Card on ProjectV2Item {
      id fullDatabaseId type isArchived status: fieldValueByName(name: $statusField)
      { ...Choice } priority: fieldValueByName(name: $priorityField) { __typename
      ...Choice } content { ... on Issue { number repository { nameWithOwner } } ...
      on PullRequest { number repository { nameWithOwner } } } }\nfragment Choice
      on ProjectV2ItemFieldSingleSelectValue { optionId updatedAt }", "variables":
      {"id_a0": "PVTI_fbd5c4e21f715a", "statusField": "Status", "priorityField": "Priority",
      "id_a1": "PVTI_c18557ded94f94"}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"id":"PVTI_fbd5c4e21f715a","fullDatabaseId":"1352","type":"ISSUE","isArchived":false,"status":{"optionId":"7d8a0578","updatedAt":"2026-03-10T01:00:00Z"},"priority":null,"content":{"number":7,"repository":{"nameWithOwner":"acme/shop"}}},"a1":{"id":"PVTI_c18557ded94f94","fullDatabaseId":"1363","type":"ISSUE","isArchived":false,"status":{"optionId":"debc573e","updatedAt":"2026-03-10T07:00:00Z"},"priority":null,"content":{"number":5,"repository":{"nameWithOwner":"acme/shop"}}},"viewer":{"login":"owner"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4997'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($owner_a0: String!, $name_a0: String!, $number_a0: Int!,
      $owner_a1: String!, $name_a1: String!, $size_a1: Int!, $after_a1: String, $owner_a2:
      String!, $name_a2: String!, $number_a2: Int!, $size_a2: Int!, $after_a2: String,
      $owner_a3: String!, $name_a3: String!, $argument_a3: String!, $owner_a4: String!,
      $name_a4: String!, $number_a4: Int!, $owner_a5: String!, $name_a5: String!,
      $size_a5: Int!) {\na0: repository(owner: $owner_a0, name: $name_a0) { issueOrPullRequest(number:
      $number_a0) { ...Issue ...PullCard } }\na1: repository(owner: $owner_a1, name:
      $name_a1) { pullRequests( states: MERGED first: $size_a1 after: $after_a1 orderBy:
      { field: UPDATED_AT, direction: DESC } ) { pageInfo { ...Page } nodes { ...Pull
      } } }\na2: repository(owner: $owner_a2, name: $name_a2) { issueOrPullRequest(number:
      $number_a2) { ... on Issue { body createdAt lastEditedAt authorAssociation author
      { ...Who } editor { ...Who } comments(first: $size_a2, after: $after_a2) { ...Comments
      } } ... on PullRequest { comments(first: $size_a2, after: $after_a2) { ...Comments
      } } } }\na3: repository(owner: $owner_a3, name: $name_a3) { defaultBranchRef
      { compare(headRef: $argument_a3) { aheadBy } } }\na4: repository(owner: $owner_a4,
      name: $name_a4) { issueOrPullRequest(number: $number_a4) { ...Issue ...PullCard
      } }\na5: repository(owner: $owner_a5, name: $name_a5) { pullRequests( first:
      $size_a5 orderBy: { field: UPDATED_AT, direction: DESC } ) { pageInfo { ...Page
      } nodes { ...LinkedPull } } }\nviewer { login } rateLimit { cost }\n}\nfragment
      Issue on Issue { number title state locked createdAt milestone { title state
      } labels(first: 100) { nodes { name } } assignees(first: 100) { nodes { login
      } } assignedActors(first: 100) { nodes { ...Who } } closedByPullRequestsReferences(first:
      100, includeClosedPrs: true) { pageInfo { ...Page } nodes { ...Pull } } timelineItems(
      last: 100 itemTypes: [ASSIGNED_EVENT, REOPENED_EVENT, LABELED_EVENT, UNLABELED_EVENT]
      ) { pageInfo { hasPreviousPage } nodes { __typename ... on AssignedEvent { createdAt
      } ... on ReopenedEvent { createdAt } ... on LabeledEvent { createdAt label {
      name } } ... on UnlabeledEvent { createdAt label { name } } } } }\nfragment
      Who on Actor { __typename login }\nfragment Page on PageInfo { hasNextPage endCursor
      }\nfragment Pull on PullRequest { id number title body state isDraft createdAt
      updatedAt mergedAt headRefName headRefOid baseRefName isCrossRepository authorAssociation
      author { ...Who } repository { nameWithOwner defaultBranchRef { name } } }\nfragment
      PullCard on PullRequest { number title pullState: state createdAt labels(first:
      100) { nodes { name } } }\nfragment Comments on IssueCommentConnection { pageInfo
      { ...Page } nodes { fullDatabaseId body createdAt lastEditedAt authorAssociation
      viewerDidAuthor author { ...Who } } }\nfragment LinkedPull on PullRequest {
      ...Pull isInMergeQueue autoMergeRequest { enabledAt } closingIssuesReferences(first:
      20) { totalCount nodes { number repository { nameWithOwner } } } }", "variables":
      {"owner_a0": "acme", "name_a0": "shop", "number_a0": 7, "owner_a1": "acme",
      "name_a1": "shop", "size_a1": 30, "after_a1": null, "owner_a2": "acme", "name_a2":
      "shop", "number_a2": 7, "size_a2": 100, "after_a2": null, "owner_a3": "acme",
      "name_a3": "shop", "argument_a3": "issue-7-search-by-code", "owner_a4": "acme",
      "name_a4": "shop", "number_a4": 5, "owner_a5": "acme", "name_a5": "shop", "size_a5":
      50}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"issueOrPullRequest":{"number":7,"title":"Search by
        product code","state":"OPEN","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T01:00:00Z"}]}}},"a1":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}},"a2":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a3":{"defaultBranchRef":{"compare":{"aheadBy":3}}},"a4":{"issueOrPullRequest":{"number":5,"title":"Fix
        the rounding of tax","state":"CLOSED","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"agent"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"agent"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T07:00:00Z"}]}}},"a5":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"id":"PR_c28dc1fe18f792","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T12:00:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"c89ae9595144569026884d482ca069cf940241bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_aee6e7cba08370","number":40,"title":"Change
        40","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"agent"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":12,"repository":{"nameWithOwner":"acme/shop"}}]}}]}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '995'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '5'
    status:
      code: 200
      message: OK
- request:
    body: '{"body": "<!-- flow-board v=1 rule=abandoned issue=7 claim=1f1dac31cb216c8deee2bc11f841c43d45e6bc0c
      machine=626f782d34 silence=14400 beat=1773111600 -->\n\n**Claim reaped** (silent
      for over 4h). The card returns to Ready.\n\n- Machine: `box-4`, last heartbeat
      9h ago\n- Pull requests: none open\n- Was assigned: `agent`\n- Branch kept:
      `issue-7-search-by-code`, 3 commits ahead\n- Claim kept: `1f1dac31cb216c8deee2bc11f841c43d45e6bc0c`\n\n<!--
      offer -->\n\nWhile the issue stays in Ready, this adopts it:\n\n```sh\nflow-board
      adopt 7 --expect 1f1dac31cb216c8deee2bc11f841c43d45e6bc0c\n```\n\nThen move
      the card on and send heartbeats, as `flow-board work` does."}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/v3/repos/acme/shop/issues/7/comments
  response:
    body:
      string: '{"id":4000000002,"node_id":"IC_9b550450691d35","created_at":"2026-03-10T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/comments/4000000002","html_url":"https://github.example/acme/shop/issues/7#issuecomment-4000000002","issue_url":"https://github.example/api/v3/repos/acme/shop/issues/7","user":{"id":1007,"node_id":"N_1ccacea16652f7","url":"https://github.example/api/v3/users/github-actions","avatar_url":"https://github.example/api/v3/users/github-actions/avatar","events_url":"https://github.example/api/v3/users/github-actions/events","followers_url":"https://github.example/api/v3/users/github-actions/followers","following_url":"https://github.example/api/v3/users/github-actions/following","gists_url":"https://github.example/api/v3/users/github-actions/gists","organizations_url":"https://github.example/api/v3/users/github-actions/organizations","received_events_url":"https://github.example/api/v3/users/github-actions/received_events","repos_url":"https://github.example/api/v3/users/github-actions/repos","starred_url":"https://github.example/api/v3/users/github-actions/starred","subscriptions_url":"https://github.example/api/v3/users/github-actions/subscriptions","login":"github-actions[bot]","type":"Bot","html_url":"https://github.example/github-actions","gravatar_id":"","site_admin":false},"author_association":"NONE","body":"<!--
        flow-board v=1 rule=abandoned issue=7 claim=1f1dac31cb216c8deee2bc11f841c43d45e6bc0c
        machine=626f782d34 silence=14400 beat=1773111600 -->\n\n**Claim reaped** (silent
        for over 4h). The card returns to Ready.\n\n- Machine: `box-4`, last heartbeat
        9h ago\n- Pull requests: none open\n- Was assigned: `agent`\n- Branch kept:
        `issue-7-search-by-code`, 3 commits ahead\n- Claim kept: `1f1dac31cb216c8deee2bc11f841c43d45e6bc0c`\n\n<!--
        offer -->\n\nWhile the issue stays in Ready, this adopts it:\n\n```sh\nflow-board
        adopt 7 --expect 1f1dac31cb216c8deee2bc11f841c43d45e6bc0c\n```\n\nThen move
        the card on and send heartbeats, as `flow-board work` does."}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '998'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - core
      x-ratelimit-used:
      - '2'
    status:
      code: 201
      message: Created
- request:
    body: '{"assignees": ["agent"]}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: DELETE
    uri: https://github.example/api/v3/repos/acme/shop/issues/7/assignees
  response:
    body:
      string: '{"id":1350,"node_id":"I_b01f67adb17354","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/7","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/7/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/7/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/7/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/7","number":7,"title":"Search
        by product code","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[],"milestone":null,"comments":1}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '1000'
      x-ratelimit-remaining:
      - '997'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - core
      x-ratelimit-used:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "mutation($project_a0: ID!, $item_a0: ID!, $field_a0: ID!, $option_a0:
      String!) {\na0: updateProjectV2ItemFieldValue( input: { projectId: $project_a0
      itemId: $item_a0 fieldId: $field_a0 value: { singleSelectOptionId: $option_a0
      } } ) { projectV2Item { id } }\n}", "variables": {"project_a0": "PVT_9f6bf828c80134",
      "item_a0": "PVTI_fbd5c4e21f715a", "field_a0": "N_0477d720adf7c7", "option_a0":
      "60d424bb"}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"projectV2Item":{"id":"PVTI_fbd5c4e21f715a"}}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4996'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '4'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "mutation($project_a0: ID!, $item_a0: ID!, $field_a0: ID!, $option_a0:
      String!) {\na0: updateProjectV2ItemFieldValue( input: { projectId: $project_a0
      itemId: $item_a0 fieldId: $field_a0 value: { singleSelectOptionId: $option_a0
      } } ) { projectV2Item { id } }\n}", "variables": {"project_a0": "PVT_9f6bf828c80134",
      "item_a0": "PVTI_c18557ded94f94", "field_a0": "N_0477d720adf7c7", "option_a0":
      "805581e5"}}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/graphql
  response:
    body:
      string: '{"data":{"a0":{"projectV2Item":{"id":"PVTI_c18557ded94f94"}}}}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4995'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '5'
    status:
      code: 200
      message: OK
version: 1
