# What ApiDescription merges into the generated description.
openapi: 3.1.0
info:
  title: Hopcount
  version: "1"
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: |
    Short links, and click counts that can be trusted.

    Send an API key in `X-API-Key` or as a bearer token. A key belongs to one workspace. A person who belongs to
    several names one in the `X-Workspace` header or the `workspace` parameter.

    Errors are RFC 9457 problems. Times are RFC 3339. Lists are `{items, next}`: pass `next` as `cursor` for the
    following page. An unknown field in a body is refused.
security:
  - apiKey: []
  - bearer: []
  - session: []
paths:
  /api/v1/links:
    get:
      parameters:
        - {name: tag, in: query, description: repeat it for links that have several, schema: {type: array, items: {type: string}}}
    post:
      responses:
        "200":
          description: The link that this URL already had.
          content: {application/json: {schema: {$ref: "#/components/schemas/Link"}}}
  /api/v1/shorten:
    post:
      responses:
        "200":
          description: The short URL that this URL already had.
          content: {text/plain: {schema: {type: string}}}
        "201":
          description: The new short URL.
          content: {text/plain: {schema: {type: string, examples: ["http://localhost:8080/7Hq2xKp"]}}}
  /api/v1/links/{id}/qr:
    get:
      responses:
        "200":
          description: The QR code.
          content:
            image/svg+xml: {schema: {type: string}}
            image/png: {schema: {type: string, format: binary}}
  /api/v1/imports:
    post:
      requestBody:
        description: The file itself. Its format is read from its content, not from its type.
        required: true
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
  /api/v1/stats/live:
    get:
      responses:
        "200":
          description: Server-sent events.
          content: {text/event-stream: {schema: {type: string}}}
  /api/v1/exports/links:
    get:
      responses:
        "200": {description: A CSV file., content: {text/csv: {schema: {type: string}}}}
  /api/v1/exports/stats:
    get:
      responses:
        "200": {description: A CSV file., content: {text/csv: {schema: {type: string}}}}
  /api/v1/exports/clicks:
    get:
      responses:
        "200": {description: A CSV file., content: {text/csv: {schema: {type: string}}}}
components:
  securitySchemes:
    apiKey: {type: apiKey, in: header, name: X-API-Key, description: An API key.}
    bearer:
      type: http
      scheme: bearer
      description: An API key, the token of a share link, or a JWT from the identity provider.
    session:
      type: apiKey
      in: cookie
      name: hopcount_session
      description: Set by signing in. A call that changes something repeats the `XSRF-TOKEN` cookie in `X-XSRF-TOKEN`.
  schemas:
    Problem:
      type: object
      description: An RFC 9457 problem.
      required: [title, status, detail]
      properties:
        title: {type: string, description: The name of the HTTP status.}
        status: {type: integer, format: int32}
        detail: {type: string, description: "The cause, as a sentence for a person."}
        field: {type: string, description: "The field, parameter or header at fault, if there is one."}
      examples:
        - {title: Bad Request, status: 400, detail: name must not be blank., field: name}
    LinkResults:
      type: object
      required: [items]
      properties:
        items:
          type: array
          description: In the order of the request, each a link or a problem. Only a problem has a `status`.
          items:
            oneOf:
              - $ref: "#/components/schemas/Link"
              - $ref: "#/components/schemas/Problem"
    LinkFields:
      examples:
        - {url: "https://example.com/spring", title: Spring sale, tags: [spring-sale]}
        - {enabled: false}
    NewLinks:
      examples:
        - {items: [{url: "https://example.com/a"}, {url: "https://example.com/b", code: b}]}
    BulkChange:
      examples:
        - {ids: [6f1c2b0e-8a57-4c1d-9d0e-3b7a5e2f4c11], action: addTags, tags: [spring-sale]}
    NewAlias:
      examples:
        - {code: sprng}
    PastVersion:
      examples:
        - {version: 1}
    TagRename:
      examples:
        - {from: spring, to: spring-sale}
    NewDomain:
      examples:
        - {domain: go.example.com, rootUrl: "https://example.com/"}
    DomainRedirects:
      examples:
        - {rootUrl: "https://example.com/", notFoundUrl: "https://example.com/search"}
    LinkPolicy:
      examples:
        - {idleDays: 365, purgeDeletedAfterDays: 30}
    NewKey:
      examples:
        - {name: Newsletter tool, scopes: ["links:read", "links:write"]}
    IssuedKey:
      examples:
        - {id: 6f1c2b0e-8a57-4c1d-9d0e-3b7a5e2f4c11, key: hck_0123456789abcdef0123456789abcdef0123456789abcdef}
    WorkspaceName:
      examples:
        - {name: Marketing}
    NewInvitation:
      examples:
        - {email: editor@example.com, role: editor}
    WebhookFields:
      examples:
        - {url: "https://example.com/hopcount", events: ["link.*", clicks]}
    NewBlockedHost:
      examples:
        - {host: phishing.example, reason: Fake sign-in pages}
    NewReport:
      examples:
        - {shortUrl: "https://go.example.com/prize", category: phishing}
    NewShare:
      examples:
        - {tag: spring-sale, name: Spring sale}
    SignIn:
      examples:
        - {email: editor@example.com, password: a long passphrase}
    # Answers. A list takes its example from its items. A null cannot be written here, so such fields are left out.
    Link:
      examples:
        - id: 01a2d764-9c43-72ba-b067-cf7afc8616ca
          code: 7Hq2xKp
          domain: go.example.com
          shortUrl: https://go.example.com/7Hq2xKp
          url: https://example.com/spring
          title: Spring sale
          tags: [spring-sale]
          aliases: []
          state: active
          enabled: true
          archived: false
          hasPassword: false
          rules: []
          variants: []
          utm: {source: newsletter}
          forwardQuery: true
          redirectStatus: 302
          clicks: 42
          visitors: 37
          bots: 5
          importedClicks: 0
          lastClickAt: "2027-03-02T16:20:48.040Z"
          createdAt: "2027-03-01T09:00:00Z"
          updatedAt: "2027-03-01T09:00:00Z"
          version: 1
    HistoryEntry:
      examples:
        - {version: 2, at: "2027-03-05T08:00:00Z", actor: "key:Newsletter tool", type: disabled, event: {type: disabled}}
    Stats:
      examples:
        - clicks: 42
          visitors: 37
          bots: 5
          from: "2027-03-01T00:00:00+01:00"
          to: "2027-03-03T00:00:00+01:00"
          tz: Europe/Berlin
          interval: day
          series:
            - {start: "2027-03-01T00:00:00+01:00", clicks: 30, visitors: 26, bots: 4}
            - {start: "2027-03-02T00:00:00+01:00", clicks: 12, visitors: 11, bots: 1}
          groups:
            - {value: DE, clicks: 40, visitors: 35, bots: 0}
            - {value: US, clicks: 2, visitors: 2, bots: 5}
          breakdowns:
            country:
              - {value: DE, clicks: 40, visitors: 35, bots: 0}
              - {value: US, clicks: 2, visitors: 2, bots: 5}
          countedThrough: "2027-03-05T07:59:58Z"
          droppedClicks: 0
    Import:
      examples:
        - id: 6725472a-81f0-4f24-b404-100ac1329057
          status: done
          dryRun: false
          total: 2
          created: 1
          skipped: 0
          failed: 1
          warned: 0
          errors: [{row: 3, outcome: failed, detail: "This is not a web address. Write one like https://example.com/page."}]
          warnings: []
          preview: []
          layout: {columns: {url: URL, title: Title}, ignoredColumns: [], ignoredSheets: []}
          createdAt: "2027-03-01T09:00:00Z"
          finishedAt: "2027-03-01T09:00:01Z"
    CodeAvailability:
      examples:
        - {available: true, shortUrl: "https://go.example.com/menu"}
    TagCount:
      examples:
        - {tag: spring-sale, links: 12}
    UnknownCode:
      examples:
        - {code: sprng, visits: 9, lastVisitAt: "2027-03-02T16:20:48Z"}
    Domain:
      examples:
        - {domain: go.example.com, name: go.example.com, isDefault: false, rootUrl: "https://example.com/"}
    ApiKey:
      examples:
        - {id: 6f1c2b0e-8a57-4c1d-9d0e-3b7a5e2f4c11, name: Newsletter tool, hint: hck_0123, scopes: ["links:read", "links:write"],
           instanceAdmin: false, createdBy: owner@example.com, createdAt: "2027-03-01T09:00:00Z"}
    CreatedWorkspace:
      examples:
        - {id: 0bf0bc8d-5121-454a-a03f-b011d08f2f55, key: hck_0123456789abcdef0123456789abcdef0123456789abcdef}
    Me:
      examples:
        - {actor: "key:Newsletter tool", scopes: ["links:read", "links:write"], instanceAdmin: false,
           workspace: {id: 0bf0bc8d-5121-454a-a03f-b011d08f2f55, name: Marketing}, memberships: []}
    Member:
      examples:
        - {id: 3d9a7c52-1b6e-4f08-8c24-5e0f9a1b7d63, email: editor@example.com, name: An editor, role: editor,
           joinedAt: "2027-03-01T09:00:00Z", resettable: true}
    OneTimeLink:
      examples:
        - {id: 8e5aec3a-4816-46ea-9a56-271d3db2e45d, expiresAt: "2027-03-08T09:00:00Z",
           url: "https://app.example.com/invitation#0123456789abcdef0123456789abcdef0123456789abcdef"}
    IssuedShare:
      examples:
        - {id: 23f51dea-8c93-4207-9e78-13a59fe08a11, token: hcs_0123456789abcdef0123456789abcdef0123456789abcdef,
           url: "https://app.example.com/share#hcs_0123456789abcdef0123456789abcdef0123456789abcdef"}
    Webhook:
      examples:
        - {id: 52f56547-8598-4276-a489-258ad0b845ce, url: "https://example.com/hopcount", events: [clicks, "link.*"], batchSize: 100,
           enabled: true, pending: 0, lastSuccessAt: "2027-03-02T16:20:49Z", createdAt: "2027-03-01T09:00:00Z"}
    WebhookSecret:
      examples:
        - {id: 52f56547-8598-4276-a489-258ad0b845ce, secret: whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=}
    Delivery:
      examples:
        - {id: 0ba18b89-7997-4a9b-8340-8ed76a6223da, type: clicks, events: 3, status: delivered, attempts: 1,
           createdAt: "2027-03-02T16:20:49Z", lastAttemptAt: "2027-03-02T16:20:49Z", responseStatus: 204, durationMillis: 48}
    DestinationCheck:
      examples:
        - {state: alive, httpStatus: 200, detail: The page answers., title: Spring sale}
    BlockedHost:
      examples:
        - {host: phishing.example, reason: Fake sign-in pages, applying: false, createdBy: owner@example.com, createdAt: "2027-03-01T09:00:00Z"}
    AnonymousLink:
      examples:
        - {shortUrl: "https://go.example.com/7Hq2xKp", url: "https://example.com/spring",
           statsUrl: "https://app.example.com/share#hcs_0123456789abcdef0123456789abcdef0123456789abcdef"}
