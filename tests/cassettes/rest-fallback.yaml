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
      string: '{"data":null,"errors":[{"type":"RATE_LIMITED","message":"API rate limit
        exceeded for user ID 1008."}]}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '0'
      x-ratelimit-reset:
      - '1773147300'
      x-ratelimit-resource:
      - graphql
      x-ratelimit-used:
      - '5000'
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
      string: '{"data":{"a0":{"nameWithOwner":"acme/shop","settings":null,"respelled":null,"openspec":null,"changes":null},"a1":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjM="},"nodes":[{"id":"PR_64c84e952453cd","number":37,"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-15-packing-slip","headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":15,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_8625b37cd20025","number":40,"title":"Let
        a shopper pay without an account","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":12,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b0203282b4e6a5","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:20:00Z","updatedAt":"2026-03-10T11:20:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"e772f873e1d8a445eff29c834cbcb1c40585d000","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}}]}},"a2":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjIz"},"nodes":[{"id":"PR_8d4f80df0d3781","number":301,"title":"Change
        301","body":"Closes #201","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T09:10:00Z","updatedAt":"2026-03-10T10:00:00Z","mergedAt":"2026-03-10T10:00:00Z","headRefName":"change-301","headRefOid":"af86e73def53de1161a44351e6b11b06cf6e1b10","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_27b37cbcd1da7b","number":302,"title":"Change
        302","body":"Closes #202","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T08:10:00Z","updatedAt":"2026-03-10T09:00:00Z","mergedAt":"2026-03-10T09:00:00Z","headRefName":"change-302","headRefOid":"897386f0b29bc448c0e6ba17fabb66753a1d38c2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_b124524c4b1ade","number":303,"title":"Change
        303","body":"Closes #203","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T09:10:00Z","updatedAt":"2026-03-09T10:00:00Z","mergedAt":"2026-03-09T10:00:00Z","headRefName":"change-303","headRefOid":"ca6e8ae713d715bda781fbb055557d8ab2a865a8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_fee8346a5a401a","number":304,"title":"Change
        304","body":"Closes #204","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T08:10:00Z","updatedAt":"2026-03-09T09:00:00Z","mergedAt":"2026-03-09T09:00:00Z","headRefName":"change-304","headRefOid":"d5f405be44c23ef062dde31ce7965f3c630944fd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_870f1bf229da5e","number":305,"title":"Change
        305","body":"Closes #205","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T07:10:00Z","updatedAt":"2026-03-09T08:00:00Z","mergedAt":"2026-03-09T08:00:00Z","headRefName":"change-305","headRefOid":"3061b087bda0097525474468ee9174a90e52a015","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_784e9240155834","number":306,"title":"Change
        306","body":"Closes #206","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T06:10:00Z","updatedAt":"2026-03-09T07:00:00Z","mergedAt":"2026-03-09T07:00:00Z","headRefName":"change-306","headRefOid":"1837c49cf5902de0d83bba40c4cf1781e3f88096","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_f0a3865870d476","number":307,"title":"Change
        307","body":"Closes #207","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T05:10:00Z","updatedAt":"2026-03-09T06:00:00Z","mergedAt":"2026-03-09T06:00:00Z","headRefName":"change-307","headRefOid":"dcc7ae30cf9c996141b1717de14778c036dbdfbb","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_ad5955c8503631","number":308,"title":"Change
        308","body":"Closes #208","state":"MERGED","isDraft":false,"createdAt":"2026-03-08T09:10:00Z","updatedAt":"2026-03-08T10:00:00Z","mergedAt":"2026-03-08T10:00:00Z","headRefName":"change-308","headRefOid":"7dae4f6bdcf407c0f00128cc08f1557ea966101e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_619b7f2c744077","number":309,"title":"Change
        309","body":"Closes #209","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T09:10:00Z","updatedAt":"2026-03-07T10:00:00Z","mergedAt":"2026-03-07T10:00:00Z","headRefName":"change-309","headRefOid":"3a50025178d9deda2ad7e0c414d5f492c7404ae7","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_0f23eb04fa3d66","number":310,"title":"Change
        310","body":"Closes #210","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T08:10:00Z","updatedAt":"2026-03-07T09:00:00Z","mergedAt":"2026-03-07T09:00:00Z","headRefName":"change-310","headRefOid":"0fcfb9aed0e59837b2cf2308c84757649b5292ae","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_54f9c5db018042","number":311,"title":"Change
        311","body":"Closes #211","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T09:10:00Z","updatedAt":"2026-03-06T10:00:00Z","mergedAt":"2026-03-06T10:00:00Z","headRefName":"change-311","headRefOid":"887a1d2973b716f3d0309f466c3c4363427d1b96","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_736cca45634b54","number":312,"title":"Change
        312","body":"Closes #212","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T08:10:00Z","updatedAt":"2026-03-06T09:00:00Z","mergedAt":"2026-03-06T09:00:00Z","headRefName":"change-312","headRefOid":"4db319e2e21b7705c090fbc86c27cb747019b94e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_1c90b882d4ac9c","number":313,"title":"Change
        313","body":"Closes #213","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T07:10:00Z","updatedAt":"2026-03-06T08:00:00Z","mergedAt":"2026-03-06T08:00:00Z","headRefName":"change-313","headRefOid":"64fc86e1f272e4d9e06572d87e905a661407a4f8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_b7553c6080f116","number":314,"title":"Change
        314","body":"Closes #214","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T06:10:00Z","updatedAt":"2026-03-06T07:00:00Z","mergedAt":"2026-03-06T07:00:00Z","headRefName":"change-314","headRefOid":"7fea7b066d3a557e715387b31776c974d98e19bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_4f221ee9a76b15","number":315,"title":"Change
        315","body":"Closes #215","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T05:10:00Z","updatedAt":"2026-03-06T06:00:00Z","mergedAt":"2026-03-06T06:00:00Z","headRefName":"change-315","headRefOid":"40bfeda3a2257a7d5796e3118c987d995405fc55","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_906063f00d2555","number":316,"title":"Change
        316","body":"Closes #216","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T04:10:00Z","updatedAt":"2026-03-06T05:00:00Z","mergedAt":"2026-03-06T05:00:00Z","headRefName":"change-316","headRefOid":"255bd26f9391064c4546013bb7a103ed242b470e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_3b928622f84797","number":317,"title":"Change
        317","body":"Closes #217","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T09:10:00Z","updatedAt":"2026-03-05T10:00:00Z","mergedAt":"2026-03-05T10:00:00Z","headRefName":"change-317","headRefOid":"1d53e0598673b4fdc01a1f0b37cfbfa50ede699e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_b74e9cad775d99","number":318,"title":"Change
        318","body":"Closes #218","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T08:10:00Z","updatedAt":"2026-03-05T09:00:00Z","mergedAt":"2026-03-05T09:00:00Z","headRefName":"change-318","headRefOid":"bb129ed482ed92ca115018c9766cb706539ccc46","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_618dcdfb0cd9ae","number":319,"title":"Change
        319","body":"Closes #219","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T07:10:00Z","updatedAt":"2026-03-05T08:00:00Z","mergedAt":"2026-03-05T08:00:00Z","headRefName":"change-319","headRefOid":"b658ed99fa803815fc5ef22a898cade99c2bb0c5","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_15d1ee116284b8","number":320,"title":"Change
        320","body":"Closes #220","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T06:10:00Z","updatedAt":"2026-03-05T07:00:00Z","mergedAt":"2026-03-05T07:00:00Z","headRefName":"change-320","headRefOid":"918e7687bc07627e728704b33d61e9d93e2a86ba","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_59e221a4758b17","number":321,"title":"Change
        321","body":"Closes #221","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T09:10:00Z","updatedAt":"2026-03-04T10:00:00Z","mergedAt":"2026-03-04T10:00:00Z","headRefName":"change-321","headRefOid":"1be71ff0eb03eeee88cd0af2b1af0b11cc20a47a","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_416f8f6e105370","number":322,"title":"Change
        322","body":"Closes #222","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T08:10:00Z","updatedAt":"2026-03-04T09:00:00Z","mergedAt":"2026-03-04T09:00:00Z","headRefName":"change-322","headRefOid":"7b196db5929c2ad61a25013ef4caa41decd986f2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_042338d46c2028","number":323,"title":"Change
        323","body":"Closes #223","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T07:10:00Z","updatedAt":"2026-03-04T08:00:00Z","mergedAt":"2026-03-04T08:00:00Z","headRefName":"change-323","headRefOid":"7d3bdd8d276fc2fc46f23766b5e68d1484f90a21","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]}},"a3":{"defaultBranchRef":{"refUpdateRule":{"requiredStatusCheckContexts":["test"],"requiresLinearHistory":false},"rules":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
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
    body: null
    headers:
      Accept:
      - application/vnd.github+json
      User-Agent:
      - flow-board
    method: GET
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1
  response:
    body:
      string: '{"id":1003,"node_id":"PVT_9f6bf828c80134","created_at":"2025-02-03T12:00:00Z","updated_at":"2025-02-03T12:00:00Z","description":null,"short_description":null,"closed_at":null,"deleted_at":null,"deleted_by":null,"owner":{"id":1001,"node_id":"N_dd01903921ea24","url":"https://github.example/api/v3/users/acme","avatar_url":"https://github.example/api/v3/users/acme/avatar","events_url":"https://github.example/api/v3/users/acme/events","followers_url":"https://github.example/api/v3/users/acme/followers","following_url":"https://github.example/api/v3/users/acme/following","gists_url":"https://github.example/api/v3/users/acme/gists","organizations_url":"https://github.example/api/v3/users/acme/organizations","received_events_url":"https://github.example/api/v3/users/acme/received_events","repos_url":"https://github.example/api/v3/users/acme/repos","starred_url":"https://github.example/api/v3/users/acme/starred","subscriptions_url":"https://github.example/api/v3/users/acme/subscriptions","login":"acme","type":"Organization","html_url":"https://github.example/acme","gravatar_id":"","site_admin":false},"creator":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"number":1,"title":"Shop","public":false}'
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
      - core
      x-ratelimit-used:
      - '1'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/vnd.github+json
      User-Agent:
      - flow-board
    method: GET
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/fields?per_page=100
  response:
    body:
      string: '[{"id":1004,"name":"Title","data_type":"title","created_at":"2025-02-03T12:00:00Z","updated_at":"2025-02-03T12:00:00Z","node_id":"N_70b8dcb9338271","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1"},{"id":1005,"name":"Status","data_type":"single_select","created_at":"2025-02-03T12:00:00Z","updated_at":"2025-02-03T12:00:00Z","node_id":"N_0477d720adf7c7","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","options":[{"id":"151b4e32","name":{"raw":"Backlog","html":"Backlog"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"debc573e","name":{"raw":"In
        Review","html":"In Review"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"805581e5","name":{"raw":"Done","html":"Done"},"description":{"raw":"","html":""},"color":"GRAY"}]},{"id":1006,"name":"Priority","data_type":"single_select","created_at":"2025-02-03T12:00:00Z","updated_at":"2025-02-03T12:00:00Z","node_id":"N_8554fe9ee0ed24","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","options":[{"id":"ba385725","name":{"raw":"P0","html":"P0"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"d7a9c7f4","name":{"raw":"P1","html":"P1"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"0e343298","name":{"raw":"P2","html":"P2"},"description":{"raw":"","html":""},"color":"GRAY"},{"id":"18d11648","name":{"raw":"P3","html":"P3"},"description":{"raw":"","html":""},"color":"GRAY"}]}]'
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
      - core
      x-ratelimit-used:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/vnd.github+json
      User-Agent:
      - flow-board
    method: GET
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/items?fields=1005%2C1006&per_page=100&q=status%3A%22Ready%22%2C%22In+Progress%22%2C%22In+Review%22
  response:
    body:
      string: '[{"id":1245,"node_id":"PVTI_f350d780ea8aaa","created_at":"2026-02-26T12:00:00Z","updated_at":"2026-02-26T12:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1245","archived_at":null,"content_type":"Issue","content":{"id":1244,"node_id":"I_89ca91e6c9b28b","created_at":"2026-02-26T12:00:00Z","updated_at":"2026-02-26T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/31","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/31/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/31/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/31/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/31","number":31,"title":"Save
        a basket for later","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":{"id":"d7a9c7f4","name":{"raw":"P1","html":"P1"},"description":{"raw":"","html":""},"color":"GRAY"}}]},{"id":1248,"node_id":"PVTI_e114de9e4c8a8b","created_at":"2026-03-04T12:00:00Z","updated_at":"2026-03-04T12:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1248","archived_at":null,"content_type":"Issue","content":{"id":1247,"node_id":"I_36dff9576bef9e","created_at":"2026-03-04T12:00:00Z","updated_at":"2026-03-04T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/34","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/34/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/34/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/34/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/34","number":34,"title":"Filter
        orders by date","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":{"id":"0e343298","name":{"raw":"P2","html":"P2"},"description":{"raw":"","html":""},"color":"GRAY"}}]},{"id":1253,"node_id":"PVTI_2c61422714bcb5","created_at":"2026-02-18T12:00:00Z","updated_at":"2026-02-18T12:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1253","archived_at":null,"content_type":"Issue","content":{"id":1250,"node_id":"I_67de6a669490f0","created_at":"2026-02-18T12:00:00Z","updated_at":"2026-02-18T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/36","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/36/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/36/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/36/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/36","number":36,"title":"Speed
        up the test suite","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[{"id":1251,"node_id":"N_8ce2f7cdc27d51","description":null,"archived_at":null,"archived_by":null,"url":"https://github.example/api/v3/repos/acme/shop/labels/1251","name":"tooling","color":"ededed","default":false}],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]},{"id":1257,"node_id":"PVTI_e6602176f26dd0","created_at":"2026-03-10T11:10:00Z","updated_at":"2026-03-10T11:10:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1257","archived_at":null,"content_type":"Issue","content":{"id":1255,"node_id":"I_cc6f6ede7b2719","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T11:10:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/12","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/12/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/12/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/12/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/12","number":12,"title":"Check
        out as a guest","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"debc573e","name":{"raw":"In
        Review","html":"In Review"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":{"id":"ba385725","name":{"raw":"P0","html":"P0"},"description":{"raw":"","html":""},"color":"GRAY"}}]},{"id":1264,"node_id":"PVTI_74bfac88ec6b72","created_at":"2026-03-10T10:00:00Z","updated_at":"2026-03-10T10:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1264","archived_at":null,"content_type":"Issue","content":{"id":1262,"node_id":"I_6ef79c21dd35ea","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T10:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/21","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/21/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/21/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/21/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/21","number":21,"title":"Show
        prices in local currency","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[{"id":1266,"node_id":"N_57440b8079f1f3","description":null,"archived_at":null,"archived_by":null,"url":"https://github.example/api/v3/repos/acme/shop/labels/1266","name":"status:spec-review","color":"ededed","default":false}],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]},{"id":1270,"node_id":"PVTI_d3eff7c2f16a30","created_at":"2026-03-10T09:00:00Z","updated_at":"2026-03-10T09:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1270","archived_at":null,"content_type":"Issue","content":{"id":1268,"node_id":"I_9304739c29a855","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T09:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/24","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/24/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/24/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/24/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/24","number":24,"title":"Import
        stock from CSV","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[{"id":1272,"node_id":"N_603fe594bd047c","description":null,"archived_at":null,"archived_by":null,"url":"https://github.example/api/v3/repos/acme/shop/labels/1272","name":"needs-decision","color":"ededed","default":false}],"milestone":null,"comments":1},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]},{"id":1276,"node_id":"PVTI_d74a123791c30d","created_at":"2026-03-10T11:25:00Z","updated_at":"2026-03-10T11:25:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1276","archived_at":null,"content_type":"Issue","content":{"id":1274,"node_id":"I_bf5ce6bca18371","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T11:25:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/18","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/18/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/18/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/18/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/18","number":18,"title":"Track
        a parcel","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":{"id":"d7a9c7f4","name":{"raw":"P1","html":"P1"},"description":{"raw":"","html":""},"color":"GRAY"}}]},{"id":1280,"node_id":"PVTI_9a6b59da46371d","created_at":"2026-03-10T11:48:00Z","updated_at":"2026-03-10T11:48:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1280","archived_at":null,"content_type":"Issue","content":{"id":1278,"node_id":"I_a1eb7ce1b3132d","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T11:48:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/9","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/9/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/9/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/9/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/9","number":9,"title":"Refund
        part of an order","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]},{"id":1286,"node_id":"PVTI_91b92669ecf0fa","created_at":"2026-03-10T11:57:00Z","updated_at":"2026-03-10T11:57:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1286","archived_at":null,"content_type":"Issue","content":{"id":1285,"node_id":"I_d4e1aca5dd0e49","created_at":"2026-03-02T12:00:00Z","updated_at":"2026-03-10T11:57:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/33","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/33/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/33/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/33/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/33","number":33,"title":"Resend
        a receipt","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":{"id":"0e343298","name":{"raw":"P2","html":"P2"},"description":{"raw":"","html":""},"color":"GRAY"}}]},{"id":1290,"node_id":"PVTI_a9e76f7f478c7b","created_at":"2026-03-10T01:00:00Z","updated_at":"2026-03-10T01:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1290","archived_at":null,"content_type":"Issue","content":{"id":1288,"node_id":"I_a2f3223b9316b2","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T01:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/7","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/7/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/7/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/7/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/7","number":7,"title":"Search
        by product code","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]},{"id":1294,"node_id":"PVTI_6077ad2b372d5a","created_at":"2026-03-09T22:00:00Z","updated_at":"2026-03-09T22:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1294","archived_at":null,"content_type":"Issue","content":{"id":1292,"node_id":"I_8dad097d5f7a5d","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-09T22:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/15","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/15/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/15/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/15/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/15","number":15,"title":"Print
        a packing slip","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"debc573e","name":{"raw":"In
        Review","html":"In Review"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]},{"id":1300,"node_id":"PVTI_6341e003520bc7","created_at":"2026-03-09T12:00:00Z","updated_at":"2026-03-09T12:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1300","archived_at":null,"content_type":"Issue","content":{"id":1299,"node_id":"I_51da62a4d7c1af","created_at":"2026-03-02T12:00:00Z","updated_at":"2026-03-09T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/35","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/35/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/35/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/35/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/35","number":35,"title":"Rate
        a product","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":{"id":"0e343298","name":{"raw":"P2","html":"P2"},"description":{"raw":"","html":""},"color":"GRAY"}}]},{"id":1304,"node_id":"PVTI_eba90709ed04eb","created_at":"2026-03-10T07:00:00Z","updated_at":"2026-03-10T07:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1304","archived_at":null,"content_type":"Issue","content":{"id":1302,"node_id":"I_e59277abb9129d","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T11:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/5","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/5/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/5/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/5/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/5","number":5,"title":"Fix
        the rounding of tax","body":"","state":"closed","closed_at":"2026-03-10T11:00:00Z","locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"debc573e","name":{"raw":"In
        Review","html":"In Review"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]}]'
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
      - core
      x-ratelimit-used:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: '{"query": "query($owner_a0: String!, $name_a0: String!, $owner_a1: String!,
      $name_a1: String!, $number_a1: Int!, $size_a1: Int!, $after_a1: String, $owner_a2:
      String!, $name_a2: String!, $number_a2: Int!, $size_a2: Int!, $after_a2: String,
      $owner_a3: String!, $name_a3: String!, $number_a3: Int!, $size_a3: Int!, $after_a3:
      String, $owner_a4: String!, $name_a4: String!, $number_a4: Int!, $size_a4: Int!,
      $after_a4: String, $owner_a5: String!, $name_a5: String!, $number_a5: Int!,
      $size_a5: Int!, $after_a5: String, $owner_a6: String!, $name_a6: String!, $number_a6:
      Int!, $size_a6: Int!, $after_a6: String, $owner_a7: String!, $name_a7: String!,
      $number_a7: Int!, $owner_a8: String!, $name_a8: String!, $number_a8: Int!, $owner_a9:
      String!, $name_a9: String!, $number_a9: Int!, $owner_a10: String!, $name_a10:
      String!, $number_a10: Int!, $owner_a11: String!, $name_a11: String!, $number_a11:
      Int!, $owner_a12: String!, $name_a12: String!, $number_a12: Int!, $owner_a13:
      String!, $name_a13: String!, $number_a13: Int!, $owner_a14: String!, $name_a14:
      String!, $number_a14: Int!, $owner_a15: String!, $name_a15: String!, $number_a15:
      Int!, $owner_a16: String!, $name_a16: String!, $number_a16: Int!, $owner_a17:
      String!, $name_a17: String!, $number_a17: Int!, $owner_a18: String!, $name_a18:
      String!, $number_a18: Int!, $owner_a19: String!, $name_a19: String!, $number_a19:
      Int!) {\na0: repository(owner: $owner_a0, name: $name_a0) { defaultBranchRef
      { target { ... on Commit { statusCheckRollup { contexts(last: 100) { nodes {
      ... on CheckRun { name conclusion startedAt } ... on StatusContext { context
      state createdAt } } } } } } } }\na1: repository(owner: $owner_a1, name: $name_a1)
      { autoMergeAllowed squash: squashMergeAllowed merge: mergeCommitAllowed rebase:
      rebaseMergeAllowed pullRequest(number: $number_a1) { title body state isDraft
      createdAt lastEditedAt additions deletions headRefOid mergeable mergeStateStatus
      reviewDecision isInMergeQueue isMergeQueueEnabled autoMergeRequest { enabledAt
      } labels(first: 100) { nodes { name } } comments(last: 1) { totalCount } reviewThreads(last:
      1) { totalCount } reviewRequests(last: 1) { totalCount } commits(last: 1) {
      nodes { commit { committedDate } } } reviews(first: $size_a1, after: $after_a1)
      { pageInfo { ...Page } nodes { state submittedAt lastEditedAt body authorAssociation
      authorCanPushToRepository author { ...Who } } } timelineItems( last: 100 itemTypes:
      [ REOPENED_EVENT READY_FOR_REVIEW_EVENT HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT
      AUTO_SQUASH_ENABLED_EVENT AUTO_REBASE_ENABLED_EVENT AUTO_MERGE_DISABLED_EVENT
      ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT ] ) { pageInfo { hasPreviousPage
      } nodes { __typename ... on ReopenedEvent { createdAt } ... on ReadyForReviewEvent
      { createdAt } ... on HeadRefForcePushedEvent { createdAt } ... on AutoMergeEnabledEvent
      { createdAt } ... on AutoSquashEnabledEvent { createdAt } ... on AutoRebaseEnabledEvent
      { createdAt } ... on AutoMergeDisabledEvent { createdAt } ... on AddedToMergeQueueEvent
      { createdAt } ... on RemovedFromMergeQueueEvent { createdAt reason } } } } }\na2:
      repository(owner: $owner_a2, name: $name_a2) { pullRequest(number: $number_a2)
      { commits(last: 1) { nodes { commit { oid checkSuites(first: 100) { nodes {
      createdAt conclusion } } statusCheckRollup { contexts(first: $size_a2, after:
      $after_a2) { pageInfo { ...Page } nodes { ... on CheckRun { name status conclusion
      startedAt detailsUrl isRequired(pullRequestNumber: $number_a2) checkSuite {
      id workflowRun { event workflow { id } } } } ... on StatusContext { context
      state createdAt targetUrl isRequired(pullRequestNumber: $number_a2) } } } }
      } } } } }\na3: repository(owner: $owner_a3, name: $name_a3) { autoMergeAllowed
      squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed
      pullRequest(number: $number_a3) { title body state isDraft createdAt lastEditedAt
      additions deletions headRefOid mergeable mergeStateStatus reviewDecision isInMergeQueue
      isMergeQueueEnabled autoMergeRequest { enabledAt } labels(first: 100) { nodes
      { name } } comments(last: 1) { totalCount } reviewThreads(last: 1) { totalCount
      } reviewRequests(last: 1) { totalCount } commits(last: 1) { nodes { commit {
      committedDate } } } reviews(first: $size_a3, after: $after_a3) { pageInfo {
      ...Page } nodes { state submittedAt lastEditedAt body authorAssociation authorCanPushToRepository
      author { ...Who } } } timelineItems( last: 100 itemTypes: [ REOPENED_EVENT READY_FOR_REVIEW_EVENT
      HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT
      AUTO_REBASE_ENABLED_EVENT AUTO_MERGE_DISABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT
      REMOVED_FROM_MERGE_QUEUE_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename
      ... on ReopenedEvent { createdAt } ... on ReadyForReviewEvent { createdAt }
      ... on HeadRefForcePushedEvent { createdAt } ... on AutoMergeEnabledEvent {
      createdAt } ... on AutoSquashEnabledEvent { createdAt } ... on AutoRebaseEnabledEvent
      { createdAt } ... on AutoMergeDisabledEvent { createdAt } ... on AddedToMergeQueueEvent
      { createdAt } ... on RemovedFromMergeQueueEvent { createdAt reason } } } } }\na4:
      repository(owner: $owner_a4, name: $name_a4) { pullRequest(number: $number_a4)
      { commits(last: 1) { nodes { commit { oid checkSuites(first: 100) { nodes {
      createdAt conclusion } } statusCheckRollup { contexts(first: $size_a4, after:
      $after_a4) { pageInfo { ...Page } nodes { ... on CheckRun { name status conclusion
      startedAt detailsUrl isRequired(pullRequestNumber: $number_a4) checkSuite {
      id workflowRun { event workflow { id } } } } ... on StatusContext { context
      state createdAt targetUrl isRequired(pullRequestNumber: $number_a4) } } } }
      } } } } }\na5: repository(owner: $owner_a5, name: $name_a5) { autoMergeAllowed
      squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed
      pullRequest(number: $number_a5) { title body state isDraft createdAt lastEditedAt
      additions deletions headRefOid mergeable mergeStateStatus reviewDecision isInMergeQueue
      isMergeQueueEnabled autoMergeRequest { enabledAt } labels(first: 100) { nodes
      { name } } comments(last: 1) { totalCount } reviewThreads(last: 1) { totalCount
      } reviewRequests(last: 1) { totalCount } commits(last: 1) { nodes { commit {
      committedDate } } } reviews(first: $size_a5, after: $after_a5) { pageInfo {
      ...Page } nodes { state submittedAt lastEditedAt body authorAssociation authorCanPushToRepository
      author { ...Who } } } timelineItems( last: 100 itemTypes: [ REOPENED_EVENT READY_FOR_REVIEW_EVENT
      HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT
      AUTO_REBASE_ENABLED_EVENT AUTO_MERGE_DISABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT
      REMOVED_FROM_MERGE_QUEUE_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename
      ... on ReopenedEvent { createdAt } ... on ReadyForReviewEvent { createdAt }
      ... on HeadRefForcePushedEvent { createdAt } ... on AutoMergeEnabledEvent {
      createdAt } ... on AutoSquashEnabledEvent { createdAt } ... on AutoRebaseEnabledEvent
      { createdAt } ... on AutoMergeDisabledEvent { createdAt } ... on AddedToMergeQueueEvent
      { createdAt } ... on RemovedFromMergeQueueEvent { createdAt reason } } } } }\na6:
      repository(owner: $owner_a6, name: $name_a6) { pullRequest(number: $number_a6)
      { commits(last: 1) { nodes { commit { oid checkSuites(first: 100) { nodes {
      createdAt conclusion } } statusCheckRollup { contexts(first: $size_a6, after:
      $after_a6) { pageInfo { ...Page } nodes { ... on CheckRun { name status conclusion
      startedAt detailsUrl isRequired(pullRequestNumber: $number_a6) checkSuite {
      id workflowRun { event workflow { id } } } } ... on StatusContext { context
      state createdAt targetUrl isRequired(pullRequestNumber: $number_a6) } } } }
      } } } } }\na7: repository(owner: $owner_a7, name: $name_a7) { issueOrPullRequest(number:
      $number_a7) { ...Issue ...PullCard } }\na8: repository(owner: $owner_a8, name:
      $name_a8) { issueOrPullRequest(number: $number_a8) { ...Issue ...PullCard }
      }\na9: repository(owner: $owner_a9, name: $name_a9) { issueOrPullRequest(number:
      $number_a9) { ...Issue ...PullCard } }\na10: repository(owner: $owner_a10, name:
      $name_a10) { issueOrPullRequest(number: $number_a10) { ...Issue ...PullCard
      } }\na11: repository(owner: $owner_a11, name: $name_a11) { issueOrPullRequest(number:
      $number_a11) { ...Issue ...PullCard } }\na12: repository(owner: $owner_a12,
      name: $name_a12) { issueOrPullRequest(number: $number_a12) { ...Issue ...PullCard
      } }\na13: repository(owner: $owner_a13, name: $name_a13) { issueOrPullRequest(number:
      $number_a13) { ...Issue ...PullCard } }\na14: repository(owner: $owner_a14,
      name: $name_a14) { issueOrPullRequest(number: $number_a14) { ...Issue ...PullCard
      } }\na15: repository(owner: $owner_a15, name: $name_a15) { issueOrPullRequest(number:
      $number_a15) { ...Issue ...PullCard } }\na16: repository(owner: $owner_a16,
      name: $name_a16) { issueOrPullRequest(number: $number_a16) { ...Issue ...PullCard
      } }\na17: repository(owner: $owner_a17, name: $name_a17) { issueOrPullRequest(number:
      $number_a17) { ...Issue ...PullCard } }\na18: repository(owner: $owner_a18,
      name: $name_a18) { issueOrPullRequest(number: $number_a18) { ...Issue ...PullCard
      } }\na19: repository(owner: $owner_a19, name: $name_a19) { issueOrPullRequest(number:
      $number_a19) { ...Issue ...PullCard } }\nviewer { login } rateLimit { cost }\n}\nfragment
      Page on PageInfo { hasNextPage endCursor }\nfragment Who on Actor { __typename
      login }\nfragment Issue on Issue { number title state stateReason locked createdAt
      milestone { title state } labels(first: 100) { nodes { name } } assignees(first:
      100) { nodes { login } } assignedActors(first: 100) { nodes { ...Who } } closedByPullRequestsReferences(first:
      100, includeClosedPrs: true) { pageInfo { ...Page } nodes { ...Pull } } timelineItems(
      last: 100 itemTypes: [ ASSIGNED_EVENT UNASSIGNED_EVENT REOPENED_EVENT LABELED_EVENT
      UNLABELED_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename ... on
      AssignedEvent { createdAt } ... on UnassignedEvent { createdAt assignee { ...
      on User { login } } } ... on ReopenedEvent { createdAt } ... on LabeledEvent
      { createdAt label { name } } ... on UnlabeledEvent { createdAt label { name
      } } } } }\nfragment Pull on PullRequest { id number title body state isDraft
      createdAt updatedAt mergedAt headRefName headRefOid baseRefName isCrossRepository
      authorAssociation author { ...Who } repository { nameWithOwner defaultBranchRef
      { name } } }\nfragment PullCard on PullRequest { number title pullState: state
      createdAt labels(first: 100) { nodes { name } } }", "variables": {"owner_a0":
      "acme", "name_a0": "shop", "owner_a1": "acme", "name_a1": "shop", "number_a1":
      38, "size_a1": 100, "after_a1": null, "owner_a2": "acme", "name_a2": "shop",
      "number_a2": 38, "size_a2": 100, "after_a2": null, "owner_a3": "acme", "name_a3":
      "shop", "number_a3": 40, "size_a3": 100, "after_a3": null, "owner_a4": "acme",
      "name_a4": "shop", "number_a4": 40, "size_a4": 100, "after_a4": null, "owner_a5":
      "acme", "name_a5": "shop", "number_a5": 37, "size_a5": 100, "after_a5": null,
      "owner_a6": "acme", "name_a6": "shop", "number_a6": 37, "size_a6": 100, "after_a6":
      null, "owner_a7": "acme", "name_a7": "shop", "number_a7": 5, "owner_a8": "acme",
      "name_a8": "shop", "number_a8": 7, "owner_a9": "acme", "name_a9": "shop", "number_a9":
      9, "owner_a10": "acme", "name_a10": "shop", "number_a10": 12, "owner_a11": "acme",
      "name_a11": "shop", "number_a11": 15, "owner_a12": "acme", "name_a12": "shop",
      "number_a12": 18, "owner_a13": "acme", "name_a13": "shop", "number_a13": 21,
      "owner_a14": "acme", "name_a14": "shop", "number_a14": 24, "owner_a15": "acme",
      "name_a15": "shop", "number_a15": 31, "owner_a16": "acme", "name_a16": "shop",
      "number_a16": 33, "owner_a17": "acme", "name_a17": "shop", "number_a17": 34,
      "owner_a18": "acme", "name_a18": "shop", "number_a18": 35, "owner_a19": "acme",
      "name_a19": "shop", "number_a19": 36}}'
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
      string: '{"data":{"a0":{"defaultBranchRef":{"target":{"statusCheckRollup":null}}},"a1":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:20:00Z","lastEditedAt":null,"additions":12,"deletions":3,"headRefOid":"e772f873e1d8a445eff29c834cbcb1c40585d000","mergeable":"MERGEABLE","mergeStateStatus":"BLOCKED","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T11:20:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a2":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"e772f873e1d8a445eff29c834cbcb1c40585d000","checkSuites":{"nodes":[{"createdAt":"2026-03-10T11:20:00Z","conclusion":"FAILURE"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T11:20:00Z","detailsUrl":"https://github.example/acme/shop/runs/1283","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"FAILURE","startedAt":"2026-03-10T11:20:00Z","detailsUrl":"https://github.example/acme/shop/runs/1284","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a3":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Let
        a shopper pay without an account","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","lastEditedAt":null,"additions":214,"deletions":38,"headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","mergeable":"MERGEABLE","mergeStateStatus":"CLEAN","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T11:10:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a4":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","checkSuites":{"nodes":[{"createdAt":"2026-03-10T11:10:00Z","conclusion":"SUCCESS"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T11:10:00Z","detailsUrl":"https://github.example/acme/shop/runs/1260","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T11:10:00Z","detailsUrl":"https://github.example/acme/shop/runs/1261","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a5":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","lastEditedAt":null,"additions":12,"deletions":3,"headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","mergeable":"MERGEABLE","mergeStateStatus":"BLOCKED","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T05:00:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a6":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"0245d779524da150f22cd66a49b948431a7d3d07","checkSuites":{"nodes":[{"createdAt":"2026-03-10T05:00:00Z","conclusion":"FAILURE"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1297","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"FAILURE","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1298","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a7":{"issueOrPullRequest":{"number":5,"title":"Fix
        the rounding of tax","state":"CLOSED","stateReason":"COMPLETED","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T07:00:00Z"}]}}},"a8":{"issueOrPullRequest":{"number":7,"title":"Search
        by product code","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T01:00:00Z"}]}}},"a9":{"issueOrPullRequest":{"number":9,"title":"Refund
        part of an order","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_b0203282b4e6a5","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:20:00Z","updatedAt":"2026-03-10T11:20:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"e772f873e1d8a445eff29c834cbcb1c40585d000","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T11:48:00Z"}]}}},"a10":{"issueOrPullRequest":{"number":12,"title":"Check
        out as a guest","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_8625b37cd20025","number":40,"title":"Let
        a shopper pay without an account","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T11:10:00Z"}]}}},"a11":{"issueOrPullRequest":{"number":15,"title":"Print
        a packing slip","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_64c84e952453cd","number":37,"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-15-packing-slip","headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-09T22:00:00Z"}]}}},"a12":{"issueOrPullRequest":{"number":18,"title":"Track
        a parcel","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T11:25:00Z"}]}}},"a13":{"issueOrPullRequest":{"number":21,"title":"Show
        prices in local currency","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[{"name":"status:spec-review"}]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T10:00:00Z"},{"__typename":"LabeledEvent","createdAt":"2026-03-10T10:00:00Z","label":{"name":"status:spec-review"}}]}}},"a14":{"issueOrPullRequest":{"number":24,"title":"Import
        stock from CSV","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[{"name":"needs-decision"}]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T09:00:00Z"},{"__typename":"LabeledEvent","createdAt":"2026-03-10T09:00:00Z","label":{"name":"needs-decision"}}]}}},"a15":{"issueOrPullRequest":{"number":31,"title":"Save
        a basket for later","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-26T12:00:00Z","milestone":{"title":"Spring","state":"OPEN"},"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a16":{"issueOrPullRequest":{"number":33,"title":"Resend
        a receipt","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-03-02T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a17":{"issueOrPullRequest":{"number":34,"title":"Filter
        orders by date","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-03-04T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a18":{"issueOrPullRequest":{"number":35,"title":"Rate
        a product","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-03-02T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a19":{"issueOrPullRequest":{"number":36,"title":"Speed
        up the test suite","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-18T12:00:00Z","milestone":null,"labels":{"nodes":[{"name":"tooling"}]},"assignees":{"nodes":[]},"assignedActors":{"nodes":[]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"LabeledEvent","createdAt":"2026-02-18T12:00:00Z","label":{"name":"tooling"}}]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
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
      String!, $number_a6: Int!, $owner_a7: String!, $name_a7: String!, $number_a7:
      Int!, $owner_a8: String!, $name_a8: String!, $number_a8: Int!, $owner_a9: String!,
      $name_a9: String!, $number_a9: Int!, $owner_a10: String!, $name_a10: String!,
      $number_a10: Int!, $owner_a11: String!, $name_a11: String!, $number_a11: Int!,
      $owner_a12: String!, $name_a12: String!, $argument_a12: String!, $size_a12:
      Int!, $after_a12: String, $owner_a13: String!, $name_a13: String!, $number_a13:
      Int!, $size_a13: Int!, $after_a13: String, $owner_a14: String!, $name_a14: String!,
      $argument_a14: String!, $owner_a15: String!, $name_a15: String!, $number_a15:
      Int!, $size_a15: Int!, $after_a15: String, $owner_a16: String!, $name_a16: String!,
      $number_a16: Int!, $size_a16: Int!, $after_a16: String) {\na0: repository(owner:
      $owner_a0, name: $name_a0) { issueOrPullRequest(number: $number_a0) { ... on
      Issue { body createdAt lastEditedAt authorAssociation author { ...Who } editor
      { ...Who } comments(first: $size_a0, after: $after_a0) { ...Comments } } ...
      on PullRequest { comments(first: $size_a0, after: $after_a0) { ...Comments }
      } } }\na1: repository(owner: $owner_a1, name: $name_a1) { defaultBranchRef {
      compare(headRef: $argument_a1) { aheadBy } } }\na2: repository(owner: $owner_a2,
      name: $name_a2) { issue(number: $number_a2) { ...Edited comments(last: 1) {
      totalCount } subIssuesSummary { total completed } blockedBy(first: 100) { pageInfo
      { ...Page } nodes { number state repository { nameWithOwner } } } } }\na3: repository(owner:
      $owner_a3, name: $name_a3) { pullRequests( headRefName: $argument_a3 states:
      MERGED first: $size_a3 after: $after_a3 ) { pageInfo { ...Page } nodes { headRefOid
      } } }\na4: repository(owner: $owner_a4, name: $name_a4) { issue(number: $number_a4)
      { ...Edited comments(last: 1) { totalCount } subIssuesSummary { total completed
      } blockedBy(first: 100) { pageInfo { ...Page } nodes { number state repository
      { nameWithOwner } } } } }\na5: repository(owner: $owner_a5, name: $name_a5)
      { issue(number: $number_a5) { ...Edited comments(last: 1) { totalCount } subIssuesSummary
      { total completed } blockedBy(first: 100) { pageInfo { ...Page } nodes { number
      state repository { nameWithOwner } } } } }\na6: repository(owner: $owner_a6,
      name: $name_a6) { issue(number: $number_a6) { ...Edited comments(last: 1) {
      totalCount } subIssuesSummary { total completed } blockedBy(first: 100) { pageInfo
      { ...Page } nodes { number state repository { nameWithOwner } } } } }\na7: repository(owner:
      $owner_a7, name: $name_a7) { issue(number: $number_a7) { ...Edited comments(last:
      1) { totalCount } subIssuesSummary { total completed } blockedBy(first: 100)
      { pageInfo { ...Page } nodes { number state repository { nameWithOwner } } }
      } }\na8: repository(owner: $owner_a8, name: $name_a8) { issue(number: $number_a8)
      { ...Edited comments(last: 1) { totalCount } subIssuesSummary { total completed
      } blockedBy(first: 100) { pageInfo { ...Page } nodes { number state repository
      { nameWithOwner } } } } }\na9: repository(owner: $owner_a9, name: $name_a9)
      { issue(number: $number_a9) { ...Edited comments(last: 1) { totalCount } subIssuesSummary
      { total completed } blockedBy(first: 100) { pageInfo { ...Page } nodes { number
      state repository { nameWithOwner } } } } }\na10: repository(owner: $owner_a10,
      name: $name_a10) { issue(number: $number_a10) { ...Edited comments(last: 1)
      { totalCount } subIssuesSummary { total completed } blockedBy(first: 100) {
      pageInfo { ...Page } nodes { number state repository { nameWithOwner } } } }
      }\na11: repository(owner: $owner_a11, name: $name_a11) { issue(number: $number_a11)
      { ...Edited comments(last: 1) { totalCount } subIssuesSummary { total completed
      } blockedBy(first: 100) { pageInfo { ...Page } nodes { number state repository
      { nameWithOwner } } } } }\na12: repository(owner: $owner_a12, name: $name_a12)
      { pullRequests( headRefName: $argument_a12 states: MERGED first: $size_a12 after:
      $after_a12 ) { pageInfo { ...Page } nodes { headRefOid } } }\na13: repository(owner:
      $owner_a13, name: $name_a13) { issueOrPullRequest(number: $number_a13) { ...
      on Issue { body createdAt lastEditedAt authorAssociation author { ...Who } editor
      { ...Who } comments(first: $size_a13, after: $after_a13) { ...Comments } } ...
      on PullRequest { comments(first: $size_a13, after: $after_a13) { ...Comments
      } } } }\na14: repository(owner: $owner_a14, name: $name_a14) { object(expression:
      $argument_a14) { ...File } }\na15: repository(owner: $owner_a15, name: $name_a15)
      { issueOrPullRequest(number: $number_a15) { ... on Issue { body createdAt lastEditedAt
      authorAssociation author { ...Who } editor { ...Who } comments(first: $size_a15,
      after: $after_a15) { ...Comments } } ... on PullRequest { comments(first: $size_a15,
      after: $after_a15) { ...Comments } } } }\na16: repository(owner: $owner_a16,
      name: $name_a16) { issue(number: $number_a16) { title ...Edited comments(first:
      $size_a16, after: $after_a16) { pageInfo { ...Page } nodes { ...Remark } } }
      }\nviewer { login } rateLimit { cost }\n}\nfragment Who on Actor { __typename
      login }\nfragment Comments on IssueCommentConnection { pageInfo { ...Page }
      nodes { fullDatabaseId body createdAt lastEditedAt authorAssociation viewerDidAuthor
      author { ...Who } } }\nfragment Page on PageInfo { hasNextPage endCursor }\nfragment
      Edited on Issue { body authorAssociation author { ...Who } lastEditedAt userContentEdits(first:
      100) { totalCount nodes { editedAt editor { login } } } timelineItems(last:
      100, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent {
      editedAt: createdAt editor: actor { login } } } } }\nfragment File on Blob {
      text isTruncated }\nfragment Remark on IssueComment { body createdAt isMinimized
      authorAssociation author { ...Who } }", "variables": {"owner_a0": "acme", "name_a0":
      "shop", "number_a0": 7, "size_a0": 100, "after_a0": null, "owner_a1": "acme",
      "name_a1": "shop", "argument_a1": "issue-7-search-by-code", "owner_a2": "acme",
      "name_a2": "shop", "number_a2": 7, "owner_a3": "acme", "name_a3": "shop", "argument_a3":
      "issue-7-search-by-code", "size_a3": 100, "after_a3": null, "owner_a4": "acme",
      "name_a4": "shop", "number_a4": 12, "owner_a5": "acme", "name_a5": "shop", "number_a5":
      21, "owner_a6": "acme", "name_a6": "shop", "number_a6": 24, "owner_a7": "acme",
      "name_a7": "shop", "number_a7": 31, "owner_a8": "acme", "name_a8": "shop", "number_a8":
      33, "owner_a9": "acme", "name_a9": "shop", "number_a9": 34, "owner_a10": "acme",
      "name_a10": "shop", "number_a10": 35, "owner_a11": "acme", "name_a11": "shop",
      "number_a11": 36, "owner_a12": "acme", "name_a12": "shop", "argument_a12": "issue-35-ratings",
      "size_a12": 100, "after_a12": null, "owner_a13": "acme", "name_a13": "shop",
      "number_a13": 15, "size_a13": 100, "after_a13": null, "owner_a14": "acme", "name_a14":
      "shop", "argument_a14": "a145db1f19f3ebb7609aab7d0f2462f402615194:openspec/changes/local-prices/proposal.md",
      "owner_a15": "acme", "name_a15": "shop", "number_a15": 12, "size_a15": 100,
      "after_a15": null, "owner_a16": "acme", "name_a16": "shop", "number_a16": 24,
      "size_a16": 100, "after_a16": null}}'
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
      string: '{"data":{"a0":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a1":{"defaultBranchRef":{"compare":{"aheadBy":3}}},"a2":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a3":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}},"a4":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a5":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a6":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":1},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a7":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a8":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a9":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a10":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a11":{"issue":{"body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"totalCount":0},"subIssuesSummary":{"total":0,"completed":0},"blockedBy":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a12":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}},"a13":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a14":{"object":{"text":"##
        Why\nShoppers abroad see prices in dollars until the last step, and many leave
        there.\n\n## What changes\n- Prices are converted once a day and stored with
        their rate.\n- An order keeps the rate that it was placed at.\n","isTruncated":false}},"a15":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a16":{"issue":{"title":"Import
        stock from CSV","body":"","authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"lastEditedAt":null,"userContentEdits":{"totalCount":0,"nodes":[]},"timelineItems":{"nodes":[]},"comments":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"body":"<!--
        flow-board v=1 rule=asked issue=24 run=20260310-080000 -->\n\nShould one bad
        row stop the import, or be skipped and listed?","createdAt":"2026-03-10T09:00:00Z","isMinimized":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"}}]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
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
    body: null
    headers:
      Accept:
      - application/vnd.github+json
      User-Agent:
      - flow-board
    method: GET
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/items/1294?fields=1005%2C1006
  response:
    body:
      string: '{"id":1294,"node_id":"PVTI_6077ad2b372d5a","created_at":"2026-03-09T22:00:00Z","updated_at":"2026-03-09T22:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1294","archived_at":null,"content_type":"Issue","content":{"id":1292,"node_id":"I_8dad097d5f7a5d","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-09T22:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/15","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/15/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/15/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/15/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/15","number":15,"title":"Print
        a packing slip","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"debc573e","name":{"raw":"In
        Review","html":"In Review"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]}'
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
      - core
      x-ratelimit-used:
      - '4'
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
      } rateLimit { cost }\n}\nfragment Issue on Issue { number title state stateReason
      locked createdAt milestone { title state } labels(first: 100) { nodes { name
      } } assignees(first: 100) { nodes { login } } assignedActors(first: 100) { nodes
      { ...Who } } closedByPullRequestsReferences(first: 100, includeClosedPrs: true)
      { pageInfo { ...Page } nodes { ...Pull } } timelineItems( last: 100 itemTypes:
      [ ASSIGNED_EVENT UNASSIGNED_EVENT REOPENED_EVENT LABELED_EVENT UNLABELED_EVENT
      ] ) { pageInfo { hasPreviousPage } nodes { __typename ... on AssignedEvent {
      createdAt } ... on UnassignedEvent { createdAt assignee { ... on User { login
      } } } ... on ReopenedEvent { createdAt } ... on LabeledEvent { createdAt label
      { name } } ... on UnlabeledEvent { createdAt label { name } } } } }\nfragment
      Who on Actor { __typename login }\nfragment Page on PageInfo { hasNextPage endCursor
      }\nfragment Pull on PullRequest { id number title body state isDraft createdAt
      updatedAt mergedAt headRefName headRefOid baseRefName isCrossRepository authorAssociation
      author { ...Who } repository { nameWithOwner defaultBranchRef { name } } }\nfragment
      PullCard on PullRequest { number title pullState: state createdAt labels(first:
      100) { nodes { name } } }\nfragment LinkedPull on PullRequest { ...Pull isInMergeQueue
      autoMergeRequest { enabledAt } closingIssuesReferences(first: 20) { totalCount
      nodes { number repository { nameWithOwner } } } }", "variables": {"owner_a0":
      "acme", "name_a0": "shop", "number_a0": 15, "owner_a1": "acme", "name_a1": "shop",
      "number_a1": 37, "size_a1": 100, "after_a1": null, "owner_a2": "acme", "name_a2":
      "shop", "number_a2": 37, "size_a2": 100, "after_a2": null, "owner_a3": "acme",
      "name_a3": "shop", "size_a3": 50, "owner_a4": "acme", "name_a4": "shop", "number_a4":
      37}}'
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
      string: '{"data":{"a0":{"issueOrPullRequest":{"number":15,"title":"Print a packing
        slip","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjE="},"nodes":[{"id":"PR_64c84e952453cd","number":37,"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-15-packing-slip","headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-09T22:00:00Z"}]}}},"a1":{"autoMergeAllowed":true,"squash":true,"merge":true,"rebase":true,"pullRequest":{"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","lastEditedAt":null,"additions":12,"deletions":3,"headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","mergeable":"MERGEABLE","mergeStateStatus":"BLOCKED","reviewDecision":null,"isInMergeQueue":false,"isMergeQueueEnabled":false,"autoMergeRequest":null,"labels":{"nodes":[]},"comments":{"totalCount":0},"reviewThreads":{"totalCount":0},"reviewRequests":{"totalCount":0},"commits":{"nodes":[{"commit":{"committedDate":"2026-03-10T05:00:00Z"}}]},"reviews":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[]}}},"a2":{"pullRequest":{"commits":{"nodes":[{"commit":{"oid":"0245d779524da150f22cd66a49b948431a7d3d07","checkSuites":{"nodes":[{"createdAt":"2026-03-10T05:00:00Z","conclusion":"FAILURE"}]},"statusCheckRollup":{"contexts":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI="},"nodes":[{"name":"lint","status":"COMPLETED","conclusion":"SUCCESS","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1297","isRequired":false,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}},{"name":"test","status":"COMPLETED","conclusion":"FAILURE","startedAt":"2026-03-10T05:00:00Z","detailsUrl":"https://github.example/acme/shop/runs/1298","isRequired":true,"checkSuite":{"id":"CS_CI
        on pull_request","workflowRun":{"event":"pull_request","workflow":{"id":"W_CI"}}}}]}}}}]}}},"a3":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI2"},"nodes":[{"id":"PR_b0203282b4e6a5","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:20:00Z","updatedAt":"2026-03-10T11:20:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"e772f873e1d8a445eff29c834cbcb1c40585d000","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_8625b37cd20025","number":40,"title":"Let
        a shopper pay without an account","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":12,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_8d4f80df0d3781","number":301,"title":"Change
        301","body":"Closes #201","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T09:10:00Z","updatedAt":"2026-03-10T10:00:00Z","mergedAt":"2026-03-10T10:00:00Z","headRefName":"change-301","headRefOid":"af86e73def53de1161a44351e6b11b06cf6e1b10","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":201,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_27b37cbcd1da7b","number":302,"title":"Change
        302","body":"Closes #202","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T08:10:00Z","updatedAt":"2026-03-10T09:00:00Z","mergedAt":"2026-03-10T09:00:00Z","headRefName":"change-302","headRefOid":"897386f0b29bc448c0e6ba17fabb66753a1d38c2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":202,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_64c84e952453cd","number":37,"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-15-packing-slip","headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":15,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b124524c4b1ade","number":303,"title":"Change
        303","body":"Closes #203","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T09:10:00Z","updatedAt":"2026-03-09T10:00:00Z","mergedAt":"2026-03-09T10:00:00Z","headRefName":"change-303","headRefOid":"ca6e8ae713d715bda781fbb055557d8ab2a865a8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":203,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_fee8346a5a401a","number":304,"title":"Change
        304","body":"Closes #204","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T08:10:00Z","updatedAt":"2026-03-09T09:00:00Z","mergedAt":"2026-03-09T09:00:00Z","headRefName":"change-304","headRefOid":"d5f405be44c23ef062dde31ce7965f3c630944fd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":204,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_870f1bf229da5e","number":305,"title":"Change
        305","body":"Closes #205","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T07:10:00Z","updatedAt":"2026-03-09T08:00:00Z","mergedAt":"2026-03-09T08:00:00Z","headRefName":"change-305","headRefOid":"3061b087bda0097525474468ee9174a90e52a015","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":205,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_784e9240155834","number":306,"title":"Change
        306","body":"Closes #206","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T06:10:00Z","updatedAt":"2026-03-09T07:00:00Z","mergedAt":"2026-03-09T07:00:00Z","headRefName":"change-306","headRefOid":"1837c49cf5902de0d83bba40c4cf1781e3f88096","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":206,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_f0a3865870d476","number":307,"title":"Change
        307","body":"Closes #207","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T05:10:00Z","updatedAt":"2026-03-09T06:00:00Z","mergedAt":"2026-03-09T06:00:00Z","headRefName":"change-307","headRefOid":"dcc7ae30cf9c996141b1717de14778c036dbdfbb","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":207,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_ad5955c8503631","number":308,"title":"Change
        308","body":"Closes #208","state":"MERGED","isDraft":false,"createdAt":"2026-03-08T09:10:00Z","updatedAt":"2026-03-08T10:00:00Z","mergedAt":"2026-03-08T10:00:00Z","headRefName":"change-308","headRefOid":"7dae4f6bdcf407c0f00128cc08f1557ea966101e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":208,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_619b7f2c744077","number":309,"title":"Change
        309","body":"Closes #209","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T09:10:00Z","updatedAt":"2026-03-07T10:00:00Z","mergedAt":"2026-03-07T10:00:00Z","headRefName":"change-309","headRefOid":"3a50025178d9deda2ad7e0c414d5f492c7404ae7","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":209,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_0f23eb04fa3d66","number":310,"title":"Change
        310","body":"Closes #210","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T08:10:00Z","updatedAt":"2026-03-07T09:00:00Z","mergedAt":"2026-03-07T09:00:00Z","headRefName":"change-310","headRefOid":"0fcfb9aed0e59837b2cf2308c84757649b5292ae","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":210,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_54f9c5db018042","number":311,"title":"Change
        311","body":"Closes #211","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T09:10:00Z","updatedAt":"2026-03-06T10:00:00Z","mergedAt":"2026-03-06T10:00:00Z","headRefName":"change-311","headRefOid":"887a1d2973b716f3d0309f466c3c4363427d1b96","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":211,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_736cca45634b54","number":312,"title":"Change
        312","body":"Closes #212","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T08:10:00Z","updatedAt":"2026-03-06T09:00:00Z","mergedAt":"2026-03-06T09:00:00Z","headRefName":"change-312","headRefOid":"4db319e2e21b7705c090fbc86c27cb747019b94e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":212,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_1c90b882d4ac9c","number":313,"title":"Change
        313","body":"Closes #213","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T07:10:00Z","updatedAt":"2026-03-06T08:00:00Z","mergedAt":"2026-03-06T08:00:00Z","headRefName":"change-313","headRefOid":"64fc86e1f272e4d9e06572d87e905a661407a4f8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":213,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b7553c6080f116","number":314,"title":"Change
        314","body":"Closes #214","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T06:10:00Z","updatedAt":"2026-03-06T07:00:00Z","mergedAt":"2026-03-06T07:00:00Z","headRefName":"change-314","headRefOid":"7fea7b066d3a557e715387b31776c974d98e19bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":214,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_4f221ee9a76b15","number":315,"title":"Change
        315","body":"Closes #215","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T05:10:00Z","updatedAt":"2026-03-06T06:00:00Z","mergedAt":"2026-03-06T06:00:00Z","headRefName":"change-315","headRefOid":"40bfeda3a2257a7d5796e3118c987d995405fc55","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":215,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_906063f00d2555","number":316,"title":"Change
        316","body":"Closes #216","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T04:10:00Z","updatedAt":"2026-03-06T05:00:00Z","mergedAt":"2026-03-06T05:00:00Z","headRefName":"change-316","headRefOid":"255bd26f9391064c4546013bb7a103ed242b470e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":216,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_3b928622f84797","number":317,"title":"Change
        317","body":"Closes #217","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T09:10:00Z","updatedAt":"2026-03-05T10:00:00Z","mergedAt":"2026-03-05T10:00:00Z","headRefName":"change-317","headRefOid":"1d53e0598673b4fdc01a1f0b37cfbfa50ede699e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":217,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b74e9cad775d99","number":318,"title":"Change
        318","body":"Closes #218","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T08:10:00Z","updatedAt":"2026-03-05T09:00:00Z","mergedAt":"2026-03-05T09:00:00Z","headRefName":"change-318","headRefOid":"bb129ed482ed92ca115018c9766cb706539ccc46","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":218,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_618dcdfb0cd9ae","number":319,"title":"Change
        319","body":"Closes #219","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T07:10:00Z","updatedAt":"2026-03-05T08:00:00Z","mergedAt":"2026-03-05T08:00:00Z","headRefName":"change-319","headRefOid":"b658ed99fa803815fc5ef22a898cade99c2bb0c5","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":219,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_15d1ee116284b8","number":320,"title":"Change
        320","body":"Closes #220","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T06:10:00Z","updatedAt":"2026-03-05T07:00:00Z","mergedAt":"2026-03-05T07:00:00Z","headRefName":"change-320","headRefOid":"918e7687bc07627e728704b33d61e9d93e2a86ba","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":220,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_59e221a4758b17","number":321,"title":"Change
        321","body":"Closes #221","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T09:10:00Z","updatedAt":"2026-03-04T10:00:00Z","mergedAt":"2026-03-04T10:00:00Z","headRefName":"change-321","headRefOid":"1be71ff0eb03eeee88cd0af2b1af0b11cc20a47a","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":221,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_416f8f6e105370","number":322,"title":"Change
        322","body":"Closes #222","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T08:10:00Z","updatedAt":"2026-03-04T09:00:00Z","mergedAt":"2026-03-04T09:00:00Z","headRefName":"change-322","headRefOid":"7b196db5929c2ad61a25013ef4caa41decd986f2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":222,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_042338d46c2028","number":323,"title":"Change
        323","body":"Closes #223","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T07:10:00Z","updatedAt":"2026-03-04T08:00:00Z","mergedAt":"2026-03-04T08:00:00Z","headRefName":"change-323","headRefOid":"7d3bdd8d276fc2fc46f23766b5e68d1484f90a21","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":223,"repository":{"nameWithOwner":"acme/shop"}}]}}]}},"a4":{"pullRequest":{"id":"PR_64c84e952453cd","number":37,"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T05:00:00Z","mergedAt":null,"headRefName":"issue-15-packing-slip","headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":15,"repository":{"nameWithOwner":"acme/shop"}}]}}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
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
    body: '{"body": "<!-- flow-board v=1 rule=orphaned issue=15 claim=7d308cc991c9543934e9b8864290b5f6886c4c46
      head=0245d779524da150f22cd66a49b948431a7d3d07 told=ref -->\n\n**Orphaned endgame.**
      The claim on [#15](https://github.example/acme/shop/issues/15) is silent and
      this pull request has not moved for over 4h. Nothing was changed.\n\n- Machine:
      `old-vm`, last heartbeat 7h ago\n- Head: `0245d779524da150f22cd66a49b948431a7d3d07`,
      arrived 7h ago\n- Last review activity: none\n\nTo take it over and finish it:\n\n```sh\nflow-board
      adopt 15 --expect 7d308cc991c9543934e9b8864290b5f6886c4c46\n```"}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: POST
    uri: https://github.example/api/v3/repos/acme/shop/issues/37/comments
  response:
    body:
      string: '{"id":4000000002,"node_id":"IC_9b550450691d35","created_at":"2026-03-10T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/comments/4000000002","html_url":"https://github.example/acme/shop/pull/37#issuecomment-4000000002","issue_url":"https://github.example/api/v3/repos/acme/shop/issues/37","user":{"id":1007,"node_id":"N_1ccacea16652f7","url":"https://github.example/api/v3/users/github-actions","avatar_url":"https://github.example/api/v3/users/github-actions/avatar","events_url":"https://github.example/api/v3/users/github-actions/events","followers_url":"https://github.example/api/v3/users/github-actions/followers","following_url":"https://github.example/api/v3/users/github-actions/following","gists_url":"https://github.example/api/v3/users/github-actions/gists","organizations_url":"https://github.example/api/v3/users/github-actions/organizations","received_events_url":"https://github.example/api/v3/users/github-actions/received_events","repos_url":"https://github.example/api/v3/users/github-actions/repos","starred_url":"https://github.example/api/v3/users/github-actions/starred","subscriptions_url":"https://github.example/api/v3/users/github-actions/subscriptions","login":"github-actions[bot]","type":"Bot","html_url":"https://github.example/github-actions","gravatar_id":"","site_admin":false},"author_association":"NONE","body":"<!--
        flow-board v=1 rule=orphaned issue=15 claim=7d308cc991c9543934e9b8864290b5f6886c4c46
        head=0245d779524da150f22cd66a49b948431a7d3d07 told=ref -->\n\n**Orphaned endgame.**
        The claim on [#15](https://github.example/acme/shop/issues/15) is silent and
        this pull request has not moved for over 4h. Nothing was changed.\n\n- Machine:
        `old-vm`, last heartbeat 7h ago\n- Head: `0245d779524da150f22cd66a49b948431a7d3d07`,
        arrived 7h ago\n- Last review activity: none\n\nTo take it over and finish
        it:\n\n```sh\nflow-board adopt 15 --expect 7d308cc991c9543934e9b8864290b5f6886c4c46\n```"}'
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
    body: null
    headers:
      Accept:
      - application/vnd.github+json
      User-Agent:
      - flow-board
    method: GET
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/items/1290?fields=1005%2C1006
  response:
    body:
      string: '{"id":1290,"node_id":"PVTI_a9e76f7f478c7b","created_at":"2026-03-10T01:00:00Z","updated_at":"2026-03-10T01:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1290","archived_at":null,"content_type":"Issue","content":{"id":1288,"node_id":"I_a2f3223b9316b2","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T01:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/7","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/7/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/7/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/7/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/7","number":7,"title":"Search
        by product code","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"7d8a0578","name":{"raw":"In
        Progress","html":"In Progress"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]}'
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
      - core
      x-ratelimit-used:
      - '5'
    status:
      code: 200
      message: OK
- request:
    body: null
    headers:
      Accept:
      - application/vnd.github+json
      User-Agent:
      - flow-board
    method: GET
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/items/1304?fields=1005%2C1006
  response:
    body:
      string: '{"id":1304,"node_id":"PVTI_eba90709ed04eb","created_at":"2026-03-10T07:00:00Z","updated_at":"2026-03-10T07:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1304","archived_at":null,"content_type":"Issue","content":{"id":1302,"node_id":"I_e59277abb9129d","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T11:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/5","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/5/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/5/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/5/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/5","number":5,"title":"Fix
        the rounding of tax","body":"","state":"closed","closed_at":"2026-03-10T11:00:00Z","locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"debc573e","name":{"raw":"In
        Review","html":"In Review"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4994'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - core
      x-ratelimit-used:
      - '6'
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
      Issue on Issue { number title state stateReason locked createdAt milestone {
      title state } labels(first: 100) { nodes { name } } assignees(first: 100) {
      nodes { login } } assignedActors(first: 100) { nodes { ...Who } } closedByPullRequestsReferences(first:
      100, includeClosedPrs: true) { pageInfo { ...Page } nodes { ...Pull } } timelineItems(
      last: 100 itemTypes: [ ASSIGNED_EVENT UNASSIGNED_EVENT REOPENED_EVENT LABELED_EVENT
      UNLABELED_EVENT ] ) { pageInfo { hasPreviousPage } nodes { __typename ... on
      AssignedEvent { createdAt } ... on UnassignedEvent { createdAt assignee { ...
      on User { login } } } ... on ReopenedEvent { createdAt } ... on LabeledEvent
      { createdAt label { name } } ... on UnlabeledEvent { createdAt label { name
      } } } } }\nfragment Who on Actor { __typename login }\nfragment Page on PageInfo
      { hasNextPage endCursor }\nfragment Pull on PullRequest { id number title body
      state isDraft createdAt updatedAt mergedAt headRefName headRefOid baseRefName
      isCrossRepository authorAssociation author { ...Who } repository { nameWithOwner
      defaultBranchRef { name } } }\nfragment PullCard on PullRequest { number title
      pullState: state createdAt labels(first: 100) { nodes { name } } }\nfragment
      Comments on IssueCommentConnection { pageInfo { ...Page } nodes { fullDatabaseId
      body createdAt lastEditedAt authorAssociation viewerDidAuthor author { ...Who
      } } }\nfragment LinkedPull on PullRequest { ...Pull isInMergeQueue autoMergeRequest
      { enabledAt } closingIssuesReferences(first: 20) { totalCount nodes { number
      repository { nameWithOwner } } } }", "variables": {"owner_a0": "acme", "name_a0":
      "shop", "number_a0": 7, "owner_a1": "acme", "name_a1": "shop", "size_a1": 30,
      "after_a1": null, "owner_a2": "acme", "name_a2": "shop", "number_a2": 7, "size_a2":
      100, "after_a2": null, "owner_a3": "acme", "name_a3": "shop", "argument_a3":
      "issue-7-search-by-code", "owner_a4": "acme", "name_a4": "shop", "number_a4":
      5, "owner_a5": "acme", "name_a5": "shop", "size_a5": 50}}'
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
        product code","state":"OPEN","stateReason":null,"locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T01:00:00Z"}]}}},"a1":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjIz"},"nodes":[{"id":"PR_8d4f80df0d3781","number":301,"title":"Change
        301","body":"Closes #201","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T09:10:00Z","updatedAt":"2026-03-10T10:00:00Z","mergedAt":"2026-03-10T10:00:00Z","headRefName":"change-301","headRefOid":"af86e73def53de1161a44351e6b11b06cf6e1b10","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_27b37cbcd1da7b","number":302,"title":"Change
        302","body":"Closes #202","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T08:10:00Z","updatedAt":"2026-03-10T09:00:00Z","mergedAt":"2026-03-10T09:00:00Z","headRefName":"change-302","headRefOid":"897386f0b29bc448c0e6ba17fabb66753a1d38c2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_b124524c4b1ade","number":303,"title":"Change
        303","body":"Closes #203","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T09:10:00Z","updatedAt":"2026-03-09T10:00:00Z","mergedAt":"2026-03-09T10:00:00Z","headRefName":"change-303","headRefOid":"ca6e8ae713d715bda781fbb055557d8ab2a865a8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_fee8346a5a401a","number":304,"title":"Change
        304","body":"Closes #204","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T08:10:00Z","updatedAt":"2026-03-09T09:00:00Z","mergedAt":"2026-03-09T09:00:00Z","headRefName":"change-304","headRefOid":"d5f405be44c23ef062dde31ce7965f3c630944fd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_870f1bf229da5e","number":305,"title":"Change
        305","body":"Closes #205","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T07:10:00Z","updatedAt":"2026-03-09T08:00:00Z","mergedAt":"2026-03-09T08:00:00Z","headRefName":"change-305","headRefOid":"3061b087bda0097525474468ee9174a90e52a015","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_784e9240155834","number":306,"title":"Change
        306","body":"Closes #206","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T06:10:00Z","updatedAt":"2026-03-09T07:00:00Z","mergedAt":"2026-03-09T07:00:00Z","headRefName":"change-306","headRefOid":"1837c49cf5902de0d83bba40c4cf1781e3f88096","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_f0a3865870d476","number":307,"title":"Change
        307","body":"Closes #207","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T05:10:00Z","updatedAt":"2026-03-09T06:00:00Z","mergedAt":"2026-03-09T06:00:00Z","headRefName":"change-307","headRefOid":"dcc7ae30cf9c996141b1717de14778c036dbdfbb","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_ad5955c8503631","number":308,"title":"Change
        308","body":"Closes #208","state":"MERGED","isDraft":false,"createdAt":"2026-03-08T09:10:00Z","updatedAt":"2026-03-08T10:00:00Z","mergedAt":"2026-03-08T10:00:00Z","headRefName":"change-308","headRefOid":"7dae4f6bdcf407c0f00128cc08f1557ea966101e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_619b7f2c744077","number":309,"title":"Change
        309","body":"Closes #209","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T09:10:00Z","updatedAt":"2026-03-07T10:00:00Z","mergedAt":"2026-03-07T10:00:00Z","headRefName":"change-309","headRefOid":"3a50025178d9deda2ad7e0c414d5f492c7404ae7","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_0f23eb04fa3d66","number":310,"title":"Change
        310","body":"Closes #210","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T08:10:00Z","updatedAt":"2026-03-07T09:00:00Z","mergedAt":"2026-03-07T09:00:00Z","headRefName":"change-310","headRefOid":"0fcfb9aed0e59837b2cf2308c84757649b5292ae","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_54f9c5db018042","number":311,"title":"Change
        311","body":"Closes #211","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T09:10:00Z","updatedAt":"2026-03-06T10:00:00Z","mergedAt":"2026-03-06T10:00:00Z","headRefName":"change-311","headRefOid":"887a1d2973b716f3d0309f466c3c4363427d1b96","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_736cca45634b54","number":312,"title":"Change
        312","body":"Closes #212","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T08:10:00Z","updatedAt":"2026-03-06T09:00:00Z","mergedAt":"2026-03-06T09:00:00Z","headRefName":"change-312","headRefOid":"4db319e2e21b7705c090fbc86c27cb747019b94e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_1c90b882d4ac9c","number":313,"title":"Change
        313","body":"Closes #213","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T07:10:00Z","updatedAt":"2026-03-06T08:00:00Z","mergedAt":"2026-03-06T08:00:00Z","headRefName":"change-313","headRefOid":"64fc86e1f272e4d9e06572d87e905a661407a4f8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_b7553c6080f116","number":314,"title":"Change
        314","body":"Closes #214","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T06:10:00Z","updatedAt":"2026-03-06T07:00:00Z","mergedAt":"2026-03-06T07:00:00Z","headRefName":"change-314","headRefOid":"7fea7b066d3a557e715387b31776c974d98e19bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_4f221ee9a76b15","number":315,"title":"Change
        315","body":"Closes #215","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T05:10:00Z","updatedAt":"2026-03-06T06:00:00Z","mergedAt":"2026-03-06T06:00:00Z","headRefName":"change-315","headRefOid":"40bfeda3a2257a7d5796e3118c987d995405fc55","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_906063f00d2555","number":316,"title":"Change
        316","body":"Closes #216","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T04:10:00Z","updatedAt":"2026-03-06T05:00:00Z","mergedAt":"2026-03-06T05:00:00Z","headRefName":"change-316","headRefOid":"255bd26f9391064c4546013bb7a103ed242b470e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_3b928622f84797","number":317,"title":"Change
        317","body":"Closes #217","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T09:10:00Z","updatedAt":"2026-03-05T10:00:00Z","mergedAt":"2026-03-05T10:00:00Z","headRefName":"change-317","headRefOid":"1d53e0598673b4fdc01a1f0b37cfbfa50ede699e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_b74e9cad775d99","number":318,"title":"Change
        318","body":"Closes #218","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T08:10:00Z","updatedAt":"2026-03-05T09:00:00Z","mergedAt":"2026-03-05T09:00:00Z","headRefName":"change-318","headRefOid":"bb129ed482ed92ca115018c9766cb706539ccc46","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_618dcdfb0cd9ae","number":319,"title":"Change
        319","body":"Closes #219","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T07:10:00Z","updatedAt":"2026-03-05T08:00:00Z","mergedAt":"2026-03-05T08:00:00Z","headRefName":"change-319","headRefOid":"b658ed99fa803815fc5ef22a898cade99c2bb0c5","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_15d1ee116284b8","number":320,"title":"Change
        320","body":"Closes #220","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T06:10:00Z","updatedAt":"2026-03-05T07:00:00Z","mergedAt":"2026-03-05T07:00:00Z","headRefName":"change-320","headRefOid":"918e7687bc07627e728704b33d61e9d93e2a86ba","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_59e221a4758b17","number":321,"title":"Change
        321","body":"Closes #221","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T09:10:00Z","updatedAt":"2026-03-04T10:00:00Z","mergedAt":"2026-03-04T10:00:00Z","headRefName":"change-321","headRefOid":"1be71ff0eb03eeee88cd0af2b1af0b11cc20a47a","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_416f8f6e105370","number":322,"title":"Change
        322","body":"Closes #222","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T08:10:00Z","updatedAt":"2026-03-04T09:00:00Z","mergedAt":"2026-03-04T09:00:00Z","headRefName":"change-322","headRefOid":"7b196db5929c2ad61a25013ef4caa41decd986f2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}},{"id":"PR_042338d46c2028","number":323,"title":"Change
        323","body":"Closes #223","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T07:10:00Z","updatedAt":"2026-03-04T08:00:00Z","mergedAt":"2026-03-04T08:00:00Z","headRefName":"change-323","headRefOid":"7d3bdd8d276fc2fc46f23766b5e68d1484f90a21","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}}}]}},"a2":{"issueOrPullRequest":{"body":"","createdAt":"2026-02-08T12:00:00Z","lastEditedAt":null,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"owner"},"editor":null,"comments":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]}}},"a3":{"defaultBranchRef":{"compare":{"aheadBy":3}}},"a4":{"issueOrPullRequest":{"number":5,"title":"Fix
        the rounding of tax","state":"CLOSED","stateReason":"COMPLETED","locked":false,"createdAt":"2026-02-08T12:00:00Z","milestone":null,"labels":{"nodes":[]},"assignees":{"nodes":[{"login":"worker"}]},"assignedActors":{"nodes":[{"__typename":"User","login":"worker"}]},"closedByPullRequestsReferences":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[]},"timelineItems":{"pageInfo":{"hasPreviousPage":false},"nodes":[{"__typename":"AssignedEvent","createdAt":"2026-03-10T07:00:00Z"}]}}},"a5":{"pullRequests":{"pageInfo":{"hasNextPage":false,"endCursor":"Y3Vyc29yOjI2"},"nodes":[{"id":"PR_64c84e952453cd","number":37,"title":"Change
        37","body":"Closes #15","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T05:00:00Z","updatedAt":"2026-03-10T12:00:00Z","mergedAt":null,"headRefName":"issue-15-packing-slip","headRefOid":"0245d779524da150f22cd66a49b948431a7d3d07","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":15,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b0203282b4e6a5","number":38,"title":"Change
        38","body":"Closes #9","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:20:00Z","updatedAt":"2026-03-10T11:20:00Z","mergedAt":null,"headRefName":"issue-9-partial-refund","headRefOid":"e772f873e1d8a445eff29c834cbcb1c40585d000","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":9,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_8625b37cd20025","number":40,"title":"Let
        a shopper pay without an account","body":"Closes #12","state":"OPEN","isDraft":false,"createdAt":"2026-03-10T11:10:00Z","updatedAt":"2026-03-10T11:10:00Z","mergedAt":null,"headRefName":"issue-12-guest-checkout","headRefOid":"576d58cde98b3ba2902e1e35d9b0521107e298ca","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":12,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_8d4f80df0d3781","number":301,"title":"Change
        301","body":"Closes #201","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T09:10:00Z","updatedAt":"2026-03-10T10:00:00Z","mergedAt":"2026-03-10T10:00:00Z","headRefName":"change-301","headRefOid":"af86e73def53de1161a44351e6b11b06cf6e1b10","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":201,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_27b37cbcd1da7b","number":302,"title":"Change
        302","body":"Closes #202","state":"MERGED","isDraft":false,"createdAt":"2026-03-10T08:10:00Z","updatedAt":"2026-03-10T09:00:00Z","mergedAt":"2026-03-10T09:00:00Z","headRefName":"change-302","headRefOid":"897386f0b29bc448c0e6ba17fabb66753a1d38c2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":202,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b124524c4b1ade","number":303,"title":"Change
        303","body":"Closes #203","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T09:10:00Z","updatedAt":"2026-03-09T10:00:00Z","mergedAt":"2026-03-09T10:00:00Z","headRefName":"change-303","headRefOid":"ca6e8ae713d715bda781fbb055557d8ab2a865a8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":203,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_fee8346a5a401a","number":304,"title":"Change
        304","body":"Closes #204","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T08:10:00Z","updatedAt":"2026-03-09T09:00:00Z","mergedAt":"2026-03-09T09:00:00Z","headRefName":"change-304","headRefOid":"d5f405be44c23ef062dde31ce7965f3c630944fd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":204,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_870f1bf229da5e","number":305,"title":"Change
        305","body":"Closes #205","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T07:10:00Z","updatedAt":"2026-03-09T08:00:00Z","mergedAt":"2026-03-09T08:00:00Z","headRefName":"change-305","headRefOid":"3061b087bda0097525474468ee9174a90e52a015","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":205,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_784e9240155834","number":306,"title":"Change
        306","body":"Closes #206","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T06:10:00Z","updatedAt":"2026-03-09T07:00:00Z","mergedAt":"2026-03-09T07:00:00Z","headRefName":"change-306","headRefOid":"1837c49cf5902de0d83bba40c4cf1781e3f88096","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":206,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_f0a3865870d476","number":307,"title":"Change
        307","body":"Closes #207","state":"MERGED","isDraft":false,"createdAt":"2026-03-09T05:10:00Z","updatedAt":"2026-03-09T06:00:00Z","mergedAt":"2026-03-09T06:00:00Z","headRefName":"change-307","headRefOid":"dcc7ae30cf9c996141b1717de14778c036dbdfbb","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":207,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_ad5955c8503631","number":308,"title":"Change
        308","body":"Closes #208","state":"MERGED","isDraft":false,"createdAt":"2026-03-08T09:10:00Z","updatedAt":"2026-03-08T10:00:00Z","mergedAt":"2026-03-08T10:00:00Z","headRefName":"change-308","headRefOid":"7dae4f6bdcf407c0f00128cc08f1557ea966101e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":208,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_619b7f2c744077","number":309,"title":"Change
        309","body":"Closes #209","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T09:10:00Z","updatedAt":"2026-03-07T10:00:00Z","mergedAt":"2026-03-07T10:00:00Z","headRefName":"change-309","headRefOid":"3a50025178d9deda2ad7e0c414d5f492c7404ae7","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":209,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_0f23eb04fa3d66","number":310,"title":"Change
        310","body":"Closes #210","state":"MERGED","isDraft":false,"createdAt":"2026-03-07T08:10:00Z","updatedAt":"2026-03-07T09:00:00Z","mergedAt":"2026-03-07T09:00:00Z","headRefName":"change-310","headRefOid":"0fcfb9aed0e59837b2cf2308c84757649b5292ae","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":210,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_54f9c5db018042","number":311,"title":"Change
        311","body":"Closes #211","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T09:10:00Z","updatedAt":"2026-03-06T10:00:00Z","mergedAt":"2026-03-06T10:00:00Z","headRefName":"change-311","headRefOid":"887a1d2973b716f3d0309f466c3c4363427d1b96","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":211,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_736cca45634b54","number":312,"title":"Change
        312","body":"Closes #212","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T08:10:00Z","updatedAt":"2026-03-06T09:00:00Z","mergedAt":"2026-03-06T09:00:00Z","headRefName":"change-312","headRefOid":"4db319e2e21b7705c090fbc86c27cb747019b94e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":212,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_1c90b882d4ac9c","number":313,"title":"Change
        313","body":"Closes #213","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T07:10:00Z","updatedAt":"2026-03-06T08:00:00Z","mergedAt":"2026-03-06T08:00:00Z","headRefName":"change-313","headRefOid":"64fc86e1f272e4d9e06572d87e905a661407a4f8","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":213,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b7553c6080f116","number":314,"title":"Change
        314","body":"Closes #214","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T06:10:00Z","updatedAt":"2026-03-06T07:00:00Z","mergedAt":"2026-03-06T07:00:00Z","headRefName":"change-314","headRefOid":"7fea7b066d3a557e715387b31776c974d98e19bd","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":214,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_4f221ee9a76b15","number":315,"title":"Change
        315","body":"Closes #215","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T05:10:00Z","updatedAt":"2026-03-06T06:00:00Z","mergedAt":"2026-03-06T06:00:00Z","headRefName":"change-315","headRefOid":"40bfeda3a2257a7d5796e3118c987d995405fc55","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":215,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_906063f00d2555","number":316,"title":"Change
        316","body":"Closes #216","state":"MERGED","isDraft":false,"createdAt":"2026-03-06T04:10:00Z","updatedAt":"2026-03-06T05:00:00Z","mergedAt":"2026-03-06T05:00:00Z","headRefName":"change-316","headRefOid":"255bd26f9391064c4546013bb7a103ed242b470e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":216,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_3b928622f84797","number":317,"title":"Change
        317","body":"Closes #217","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T09:10:00Z","updatedAt":"2026-03-05T10:00:00Z","mergedAt":"2026-03-05T10:00:00Z","headRefName":"change-317","headRefOid":"1d53e0598673b4fdc01a1f0b37cfbfa50ede699e","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":217,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_b74e9cad775d99","number":318,"title":"Change
        318","body":"Closes #218","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T08:10:00Z","updatedAt":"2026-03-05T09:00:00Z","mergedAt":"2026-03-05T09:00:00Z","headRefName":"change-318","headRefOid":"bb129ed482ed92ca115018c9766cb706539ccc46","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":218,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_618dcdfb0cd9ae","number":319,"title":"Change
        319","body":"Closes #219","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T07:10:00Z","updatedAt":"2026-03-05T08:00:00Z","mergedAt":"2026-03-05T08:00:00Z","headRefName":"change-319","headRefOid":"b658ed99fa803815fc5ef22a898cade99c2bb0c5","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":219,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_15d1ee116284b8","number":320,"title":"Change
        320","body":"Closes #220","state":"MERGED","isDraft":false,"createdAt":"2026-03-05T06:10:00Z","updatedAt":"2026-03-05T07:00:00Z","mergedAt":"2026-03-05T07:00:00Z","headRefName":"change-320","headRefOid":"918e7687bc07627e728704b33d61e9d93e2a86ba","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":220,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_59e221a4758b17","number":321,"title":"Change
        321","body":"Closes #221","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T09:10:00Z","updatedAt":"2026-03-04T10:00:00Z","mergedAt":"2026-03-04T10:00:00Z","headRefName":"change-321","headRefOid":"1be71ff0eb03eeee88cd0af2b1af0b11cc20a47a","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":221,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_416f8f6e105370","number":322,"title":"Change
        322","body":"Closes #222","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T08:10:00Z","updatedAt":"2026-03-04T09:00:00Z","mergedAt":"2026-03-04T09:00:00Z","headRefName":"change-322","headRefOid":"7b196db5929c2ad61a25013ef4caa41decd986f2","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":222,"repository":{"nameWithOwner":"acme/shop"}}]}},{"id":"PR_042338d46c2028","number":323,"title":"Change
        323","body":"Closes #223","state":"MERGED","isDraft":false,"createdAt":"2026-03-04T07:10:00Z","updatedAt":"2026-03-04T08:00:00Z","mergedAt":"2026-03-04T08:00:00Z","headRefName":"change-323","headRefOid":"7d3bdd8d276fc2fc46f23766b5e68d1484f90a21","baseRefName":"main","isCrossRepository":false,"authorAssociation":"MEMBER","author":{"__typename":"User","login":"worker"},"repository":{"nameWithOwner":"acme/shop","defaultBranchRef":{"name":"main"}},"isInMergeQueue":false,"autoMergeRequest":null,"closingIssuesReferences":{"totalCount":1,"nodes":[{"number":223,"repository":{"nameWithOwner":"acme/shop"}}]}}]}},"viewer":{"login":"github-actions[bot]"},"rateLimit":{"cost":1}}}'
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
    body: '{"body": "<!-- flow-board v=1 rule=abandoned issue=7 claim=37b548c58f0763171aa7e5c099f1f37d07d809fe
      machine=6c6170746f70 silence=14400 beat=1773111600 -->\n\n**Claim reaped** (silent
      for over 4h). The card returns to Ready.\n\n- Machine: `laptop`, last heartbeat
      9h ago\n- Pull requests: none open\n- Was assigned: `worker`\n- Branch kept:
      `issue-7-search-by-code`, 3 commits ahead\n- Claim kept: `37b548c58f0763171aa7e5c099f1f37d07d809fe`\n\n<!--
      offer -->\n\nWhile the issue stays in Ready, this adopts it:\n\n```sh\nflow-board
      adopt 7 --expect 37b548c58f0763171aa7e5c099f1f37d07d809fe\n```\n\nThen move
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
      string: '{"id":4000000003,"node_id":"IC_135017a7d6b50b","created_at":"2026-03-10T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/comments/4000000003","html_url":"https://github.example/acme/shop/issues/7#issuecomment-4000000003","issue_url":"https://github.example/api/v3/repos/acme/shop/issues/7","user":{"id":1007,"node_id":"N_1ccacea16652f7","url":"https://github.example/api/v3/users/github-actions","avatar_url":"https://github.example/api/v3/users/github-actions/avatar","events_url":"https://github.example/api/v3/users/github-actions/events","followers_url":"https://github.example/api/v3/users/github-actions/followers","following_url":"https://github.example/api/v3/users/github-actions/following","gists_url":"https://github.example/api/v3/users/github-actions/gists","organizations_url":"https://github.example/api/v3/users/github-actions/organizations","received_events_url":"https://github.example/api/v3/users/github-actions/received_events","repos_url":"https://github.example/api/v3/users/github-actions/repos","starred_url":"https://github.example/api/v3/users/github-actions/starred","subscriptions_url":"https://github.example/api/v3/users/github-actions/subscriptions","login":"github-actions[bot]","type":"Bot","html_url":"https://github.example/github-actions","gravatar_id":"","site_admin":false},"author_association":"NONE","body":"<!--
        flow-board v=1 rule=abandoned issue=7 claim=37b548c58f0763171aa7e5c099f1f37d07d809fe
        machine=6c6170746f70 silence=14400 beat=1773111600 -->\n\n**Claim reaped**
        (silent for over 4h). The card returns to Ready.\n\n- Machine: `laptop`, last
        heartbeat 9h ago\n- Pull requests: none open\n- Was assigned: `worker`\n-
        Branch kept: `issue-7-search-by-code`, 3 commits ahead\n- Claim kept: `37b548c58f0763171aa7e5c099f1f37d07d809fe`\n\n<!--
        offer -->\n\nWhile the issue stays in Ready, this adopts it:\n\n```sh\nflow-board
        adopt 7 --expect 37b548c58f0763171aa7e5c099f1f37d07d809fe\n```\n\nThen move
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
    body: '{"assignees": ["worker"]}'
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
      string: '{"id":1288,"node_id":"I_a2f3223b9316b2","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/7","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/7/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/7/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/7/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/7","number":7,"title":"Search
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
    body: '{"fields": [{"id": 1005, "value": "60d424bb"}]}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: PATCH
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/items/1290
  response:
    body:
      string: '{"id":1290,"node_id":"PVTI_a9e76f7f478c7b","created_at":"2026-03-10T01:00:00Z","updated_at":"2026-03-10T12:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1290","archived_at":null,"content_type":"Issue","content":{"id":1288,"node_id":"I_a2f3223b9316b2","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/7","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/7/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/7/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/7/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/7","number":7,"title":"Search
        by product code","body":"","state":"open","closed_at":null,"locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":null,"assignees":[],"labels":[],"milestone":null,"comments":1},"fields":[{"id":1004,"name":"Title","data_type":"title","value":{"raw":"Search
        by product code","html":"Search by product code"}},{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"60d424bb","name":{"raw":"Ready","html":"Ready"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4993'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - core
      x-ratelimit-used:
      - '7'
    status:
      code: 200
      message: OK
- request:
    body: '{"fields": [{"id": 1005, "value": "805581e5"}]}'
    headers:
      Accept:
      - application/vnd.github+json
      Content-Type:
      - application/json
      User-Agent:
      - flow-board
    method: PATCH
    uri: https://github.example/api/v3/orgs/acme/projectsV2/1/items/1304
  response:
    body:
      string: '{"id":1304,"node_id":"PVTI_eba90709ed04eb","created_at":"2026-03-10T07:00:00Z","updated_at":"2026-03-10T12:00:00Z","project_url":"https://github.example/api/v3/orgs/acme/projectsV2/1","item_url":"https://github.example/api/v3/orgs/acme/projectsV2/1/items/1304","archived_at":null,"content_type":"Issue","content":{"id":1302,"node_id":"I_e59277abb9129d","created_at":"2026-02-08T12:00:00Z","updated_at":"2026-03-10T12:00:00Z","url":"https://github.example/api/v3/repos/acme/shop/issues/5","comments_url":"https://github.example/api/v3/repos/acme/shop/issues/5/comments","events_url":"https://github.example/api/v3/repos/acme/shop/issues/5/events","labels_url":"https://github.example/api/v3/repos/acme/shop/issues/5/labels","repository_url":"https://github.example/api/v3/repos/acme/shop","html_url":"https://github.example/acme/shop/issues/5","number":5,"title":"Fix
        the rounding of tax","body":"","state":"closed","closed_at":"2026-03-10T11:00:00Z","locked":false,"user":{"id":1008,"node_id":"N_ff1eb8bd6cb179","url":"https://github.example/api/v3/users/owner","avatar_url":"https://github.example/api/v3/users/owner/avatar","events_url":"https://github.example/api/v3/users/owner/events","followers_url":"https://github.example/api/v3/users/owner/followers","following_url":"https://github.example/api/v3/users/owner/following","gists_url":"https://github.example/api/v3/users/owner/gists","organizations_url":"https://github.example/api/v3/users/owner/organizations","received_events_url":"https://github.example/api/v3/users/owner/received_events","repos_url":"https://github.example/api/v3/users/owner/repos","starred_url":"https://github.example/api/v3/users/owner/starred","subscriptions_url":"https://github.example/api/v3/users/owner/subscriptions","login":"owner","type":"User","html_url":"https://github.example/owner","gravatar_id":"","site_admin":false},"assignee":{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false},"assignees":[{"id":1085,"node_id":"N_97e3d7dde9cfe4","url":"https://github.example/api/v3/users/worker","avatar_url":"https://github.example/api/v3/users/worker/avatar","events_url":"https://github.example/api/v3/users/worker/events","followers_url":"https://github.example/api/v3/users/worker/followers","following_url":"https://github.example/api/v3/users/worker/following","gists_url":"https://github.example/api/v3/users/worker/gists","organizations_url":"https://github.example/api/v3/users/worker/organizations","received_events_url":"https://github.example/api/v3/users/worker/received_events","repos_url":"https://github.example/api/v3/users/worker/repos","starred_url":"https://github.example/api/v3/users/worker/starred","subscriptions_url":"https://github.example/api/v3/users/worker/subscriptions","login":"worker","type":"User","html_url":"https://github.example/worker","gravatar_id":"","site_admin":false}],"labels":[],"milestone":null,"comments":0},"fields":[{"id":1004,"name":"Title","data_type":"title","value":{"raw":"Fix
        the rounding of tax","html":"Fix the rounding of tax"}},{"id":1005,"name":"Status","data_type":"single_select","value":{"id":"805581e5","name":{"raw":"Done","html":"Done"},"description":{"raw":"","html":""},"color":"GRAY"}},{"id":1006,"name":"Priority","data_type":"single_select","value":null}]}'
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - Tue, 10 Mar 2026 12:00:00 GMT
      x-ratelimit-limit:
      - '5000'
      x-ratelimit-remaining:
      - '4992'
      x-ratelimit-reset:
      - '1773147600'
      x-ratelimit-resource:
      - core
      x-ratelimit-used:
      - '8'
    status:
      code: 200
      message: OK
version: 1
