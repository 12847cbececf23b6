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
        - {id: 6f1c2b0e-8a57-4c1d-9d0e-3b7a5e2f4c11, key: hck_0123456789abcdef0123456789abcdef0123456789abcdef, expiresAt: null}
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
