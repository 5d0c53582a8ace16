openapi: 3.1.0
info:
  title: Pagella
  description: A self-hosted autograder. Errors are RFC 9457 problem details, and every list is `{items, next}`.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.1.0
paths:
  /api/v1/courses:
    get:
      tags:
      - courses
      summary: List your courses
      operationId: list_courses
      parameters:
      - name: after
        in: query
        description: Where to continue; `next` fills it in.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 'Items a page: 500 by default.'
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: By slug
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_CourseSummary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - courses
      summary: Create a course
      description: Admins only. A roster then gives it its instructors.
      operationId: create_course
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCourse'
        required: true
      responses:
        '201':
          description: The new course
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CourseSummary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments:
    get:
      tags:
      - assignments
      summary: List a course's assignments
      operationId: list_assignments
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: after
        in: query
        description: Where to continue; `next` fills it in.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 'Items a page: 500 by default.'
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: By slug
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_AssignmentSummary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}:
    get:
      tags:
      - assignments
      summary: Read an assignment's statement and bonus scale
      operationId: show_assignment
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      responses:
        '200':
          description: The version in force
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssignmentDetails'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
      - assignments
      summary: Make an assignment, or its next version
      description: |-
        Instructors only. The body is a zip of the assignment's folder. Earlier results stay until
        the next refresh.
      operationId: publish_assignment
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      - name: builtin
        in: query
        description: Publish this built-in assignment instead of a body.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/zip:
            schema:
              oneOf:
              - $ref: '#/components/schemas/Binary'
              - type: 'null'
      responses:
        '200':
          description: A new version, or the same one
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Published'
        '201':
          description: A new assignment
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Published'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/folder.zip:
    get:
      tags:
      - assignments
      summary: Download the assignment's whole folder
      description: 'Staff only: it holds the secret tests and the solutions.'
      operationId: download_assignment
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      responses:
        '200':
          description: A zip
          content:
            application/zip:
              schema:
                $ref: '#/components/schemas/Binary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/handout.zip:
    get:
      tags:
      - assignments
      summary: Download the statement, public tests and starter files
      operationId: download_handout
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      responses:
        '200':
          description: A zip
          content:
            application/zip:
              schema:
                $ref: '#/components/schemas/Binary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/reference:
    post:
      tags:
      - submissions
      summary: Run the reference alone on an input
      operationId: run_reference
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReferenceInput'
        required: true
      responses:
        '200':
          description: Its output
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReferenceOutput'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/runs:
    post:
      tags:
      - submissions
      summary: Run your program and the reference on an input
      description: Never graded, and costs no attempt.
      operationId: run_custom_input
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RunRequest'
        required: true
      responses:
        '200':
          description: Both outputs
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomRun'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/submissions:
    get:
      tags:
      - submissions
      summary: List submissions
      description: A student's own; for staff, everyone's.
      operationId: list_submissions
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      - name: username
        in: query
        description: Only this person's. Students always get their own.
        required: false
        schema:
          type: string
      - name: status
        in: query
        description: Only those in this state.
        required: false
        schema:
          type: string
          description: How far a submission's grading has come.
          enum:
          - queued
          - running
          - graded
          - failed
      - name: after
        in: query
        description: Where to continue; `next` fills it in.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 'Items a page: 500 by default.'
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: Newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_SubmissionSummary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - submissions
      summary: Submit a program
      description: It is stored and queued before the reply. A refused upload costs no attempt.
      operationId: submit
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
        example: othello
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Upload'
        required: true
      responses:
        '202':
          description: Stored and queued
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Accepted'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/gradebook.csv:
    get:
      tags:
      - grades
      summary: Download the gradebook
      description: Staff only. `username`, `name`, then one column of totals for each assignment.
      operationId: download_gradebook
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      responses:
        '200':
          description: One row a student
          content:
            text/csv:
              schema:
                type: string
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/refresh:
    post:
      tags:
      - grades
      summary: Bring every result up to date
      description: Instructors only. Stale and failed submissions are queued before the reply.
      operationId: refresh_course
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      responses:
        '202':
          description: They are queued
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refreshed'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/roster:
    get:
      tags:
      - people
      summary: List a course's people
      description: Staff only.
      operationId: list_roster
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: after
        in: query
        description: Where to continue; `next` fills it in.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 'Items a page: 500 by default.'
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: By username
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Person'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - people
      summary: Import a roster
      description: Instructors only. The columns are `username`, `name`, `email` and optionally `role`.
      operationId: import_roster
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      requestBody:
        content:
          text/csv:
            schema:
              $ref: '#/components/schemas/Binary'
        required: true
      responses:
        '200':
          description: Every row was imported
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}:
    get:
      tags:
      - submissions
      summary: Read a submission's report
      description: As the caller may see it, as soon as it is final or the wait ends.
      operationId: show_report
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      - name: wait
        in: query
        description: Seconds to wait for a final report. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '200':
          description: The report
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubmissionReport'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}/download:
    get:
      tags:
      - submissions
      summary: Download what was submitted
      description: A single upload comes back byte for byte; several come as one zip.
      operationId: download_submission
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      responses:
        '200':
          description: The file
          content:
            application/octet-stream:
              schema:
                $ref: '#/components/schemas/Binary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}/tokens:
    get:
      tags:
      - people
      summary: List a user's tokens
      description: By that user or an admin.
      operationId: list_tokens
      parameters:
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: after
        in: query
        description: Where to continue; `next` fills it in.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 'Items a page: 500 by default.'
        required: false
        schema:
          type: integer
          format: int32
          maximum: 1000
          minimum: 1
      responses:
        '200':
          description: The tokens that work
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Token'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - people
      summary: Make a token
      description: By that user or an admin. It is shown only in this reply.
      operationId: issue_token
      parameters:
      - name: username
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/NewToken'
              - type: 'null'
      responses:
        '201':
          description: The new token
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}/tokens/{id}:
    delete:
      tags:
      - people
      summary: Revoke a token
      description: By that user or an admin.
      operationId: revoke_token
      parameters:
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '204':
          description: The token no longer works
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      tags:
      - operations
      summary: Answers 200 when requests can be served
      operationId: health
      responses:
        '200':
          description: The database answers
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
components:
  schemas:
    Accepted:
      type: object
      description: A submission that is stored and queued.
      required:
      - id
      - status
      - submitted_at
      properties:
        id:
          $ref: '#/components/schemas/SubmissionId'
          description: By which to ask for the report.
        status:
          $ref: '#/components/schemas/Status'
          description: Always `queued`.
        submitted_at:
          type: string
          format: date-time
          description: When the upload arrived.
    AssignmentDetails:
      allOf:
      - $ref: '#/components/schemas/AssignmentSummary'
        description: The same as in the list.
      - type: object
        required:
        - languages
        - statements
        - public_tests
        properties:
          bonus:
            oneOf:
            - $ref: '#/components/schemas/BonusScale'
              description: How the bonus is earned.
            - type: 'null'
          languages:
            type: array
            items:
              type: string
            description: The languages that it accepts.
          public_tests:
            type: array
            items:
              type: string
            description: The names of the public tests.
          statements:
            type: object
            description: 'The statement in Markdown, by language: `it`, `en`.'
            additionalProperties:
              type: string
            propertyNames:
              type: string
      description: What a student needs to start work.
    AssignmentSummary:
      type: object
      description: An assignment in a list.
      required:
      - slug
      - title
      - version
      - max_grade
      - max_bonus
      properties:
        max_bonus:
          type: number
          format: double
          description: The most that the bonus adds.
        max_grade:
          type: number
          format: double
          description: The grade for passing every test.
        slug:
          type: string
          description: Its name in addresses.
        title:
          type: string
          description: Its name for people.
        version:
          type: integer
          format: int32
          description: The version in force.
    Binary:
      type: string
      format: binary
      description: A file's bytes.
    BonusScale:
      type: object
      description: Points for executing few instructions, summed over the public tests.
      required:
      - steps
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/BonusStep'
          description: The best step that is reached counts.
      additionalProperties: false
    BonusStep:
      type: object
      description: One step of the scale.
      required:
      - at_most
      - points
      properties:
        at_most:
          type: integer
          format: int64
          description: The most instructions that reach it.
          minimum: 0
        points:
          type: number
          format: double
          description: What it earns.
      additionalProperties: false
    BuildReport:
      type: object
      description: What one build printed.
      required:
      - secret
      - succeeded
      - messages
      properties:
        harness:
          type:
          - string
          - 'null'
          description: The harness compiled with the submission.
        messages:
          type: string
          description: An excerpt of the errors and warnings.
        secret:
          type: boolean
          description: |-
            Whether only secret tests use that harness. Macros can make a compiler quote any part
            of it, so students then see none of the messages.
        succeeded:
          type: boolean
          description: Whether there was a program to run.
    Call:
      type: object
      description: A call that has not returned.
      required:
      - from
      - times
      properties:
        callee:
          type:
          - string
          - 'null'
          description: The label that it called.
        from:
          $ref: '#/components/schemas/SourceLine'
          description: The line that made it.
        times:
          type: integer
          format: int64
          description: Above 1 in a recursion.
          minimum: 0
    CheapTest:
      type: object
      description: A public test beside fresh inputs of the same length.
      required:
      - name
      - instructions
      - fresh_instructions
      properties:
        fresh_instructions:
          type: integer
          format: int64
          description: Instructions executed on the cheapest of the fresh inputs.
          minimum: 0
        instructions:
          type: integer
          format: int64
          description: Instructions executed on the test.
          minimum: 0
        name:
          type: string
          description: The test's name.
    Counterexample:
      type: object
      description: An input that a program gets wrong. It owes nothing to the secret tests or their key.
      required:
      - input
      - verdict
      - details
      properties:
        details:
          $ref: '#/components/schemas/Details'
          description: What the run showed.
        input:
          type: string
          description: The whole input, ready for a custom run.
        scene:
          oneOf:
          - $ref: '#/components/schemas/Scene'
            description: The turn at which a game goes wrong.
          - type: 'null'
        verdict:
          $ref: '#/components/schemas/Verdict'
          description: How the run went.
    CourseSummary:
      type: object
      description: A course, as one of its members sees it.
      required:
      - slug
      - title
      - role
      - time_zone
      - next_refresh_at
      properties:
        next_refresh_at:
          type: string
          format: date-time
          description: When its results are next brought up to date.
        role:
          $ref: '#/components/schemas/Role'
          description: The caller's role in it.
        slug:
          type: string
          description: Its name in addresses.
        time_zone:
          type: string
          description: The zone of its dates.
        title:
          type: string
          description: Its name for people.
    CustomRun:
      allOf:
      - $ref: '#/components/schemas/Details'
        description: What the run showed.
      - type: object
        required:
        - output
        properties:
          expected:
            type:
            - string
            - 'null'
            description: What the reference printed; null when there is none or it is not shown.
          messages:
            type: string
            description: Errors and warnings of the compiler or assembler.
          output:
            type: string
            description: What the submission printed.
          verdict:
            oneOf:
            - $ref: '#/components/schemas/Verdict'
              description: Null when the program ended well and there is nothing to compare with.
            - type: 'null'
      description: A submission and the reference, side by side on one input.
    Details:
      type: object
      description: |-
        Everything about a run that could carry its input out. Texts are excerpts made by
        [`text::excerpt`](crate::text::excerpt), and are kept only when the test fails.
      properties:
        cpu_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: CPU time, in milliseconds.
          default: null
          minimum: 0
        expected:
          type:
          - string
          - 'null'
          description: How the expected output begins.
          default: null
        input:
          type:
          - string
          - 'null'
          description: How the input begins.
          default: null
        instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: Instructions executed.
          default: null
          minimum: 0
        memory_kib:
          type:
          - integer
          - 'null'
          format: int64
          description: Peak memory, in KiB.
          default: null
          minimum: 0
        output:
          type:
          - string
          - 'null'
          description: How the program's output begins.
          default: null
        profile:
          oneOf:
          - $ref: '#/components/schemas/Profile'
            description: Where the instructions went, whether or not the test fails. Never on a secret test.
          - type: 'null'
          default: null
        reason:
          oneOf:
          - $ref: '#/components/schemas/Reason'
            description: Why the test failed, or what its checker said.
          - type: 'null'
          default: null
        stderr:
          type:
          - string
          - 'null'
          description: How the program's standard error begins.
          default: null
        trail:
          oneOf:
          - $ref: '#/components/schemas/Trail'
            description: Where the program was when an error or a limit stopped it. Never on a secret test.
          - type: 'null'
          default: null
    Difference:
      type: object
      description: The first line or token where two outputs differ, with invisible characters escaped.
      required:
      - line
      properties:
        expected:
          type:
          - string
          - 'null'
          description: What should be there; null when the output should have ended.
        line:
          type: integer
          format: int64
          description: The line of the program's output, from 1.
          minimum: 0
        printed:
          type:
          - string
          - 'null'
          description: What is there; null when the output has ended.
    Efficiency:
      type: object
      description: How the bonus was reached. It holds nothing of a secret test but whether all passed.
      required:
      - scale
      properties:
        instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: Instructions executed on all public tests, once they all pass.
          minimum: 0
        next_step:
          oneOf:
          - $ref: '#/components/schemas/BonusStep'
            description: The nearest step that would earn more.
          - type: 'null'
        scale:
          $ref: '#/components/schemas/BonusScale'
          description: The assignment's scale.
        withheld:
          oneOf:
          - $ref: '#/components/schemas/Withheld'
            description: Why no bonus is given, whatever the count.
          - type: 'null'
    Explanation:
      type: object
      description: The feedback that takes further runs, and so comes after the grade. For staff only.
      properties:
        search:
          oneOf:
          - $ref: '#/components/schemas/Search'
            description: Present when a test failed and the assignment allows counterexamples.
          - type: 'null'
          default: null
        stored_answers:
          oneOf:
          - $ref: '#/components/schemas/StoredAnswers'
            description: Present when the program seems to hold the public tests' answers. It changes no grade.
          - type: 'null'
          default: null
    GroupScore:
      type: object
      description: What one group earned.
      required:
      - name
      - earned_weight
      - total_weight
      properties:
        earned_weight:
          type: number
          format: double
          description: The weight earned, to two places.
        name:
          type: string
          description: Its name.
        total_weight:
          type: number
          format: double
          description: The weight of the whole group, to two places.
    Health:
      type: object
      required:
      - status
      properties:
        status:
          type: string
          description: Always `ok`.
    Imported:
      type: object
      description: What an import did.
      required:
      - added
      - updated
      - unchanged
      properties:
        added:
          type: integer
          format: int64
          description: People newly enrolled.
        unchanged:
          type: integer
          format: int64
          description: Members who were already as the file has them.
        updated:
          type: integer
          format: int64
          description: Members whose name, address or role changed.
    IssuedToken:
      type: object
      description: A token, the only time that it is shown.
      required:
      - id
      - token
      properties:
        id:
          type: string
          format: uuid
          description: By which to revoke it.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`.'
    LabelCost:
      type: object
      description: The instructions executed from one label up to the next.
      required:
      - label
      - file
      - instructions
      properties:
        file:
          type: string
          description: The file that defines it.
        instructions:
          type: integer
          format: int64
          description: Its count.
          minimum: 0
        label:
          type: string
          description: Its name.
    LineCost:
      allOf:
      - $ref: '#/components/schemas/SourceLine'
        description: The line.
      - type: object
        required:
        - instructions
        properties:
          instructions:
            type: integer
            format: int64
            description: Its count, after macros and pseudo-instructions are expanded.
            minimum: 0
      description: The instructions that one line executed.
    List_AssignmentSummary:
      type: object
      description: One page of a list.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: An assignment in a list.
            required:
            - slug
            - title
            - version
            - max_grade
            - max_bonus
            properties:
              max_bonus:
                type: number
                format: double
                description: The most that the bonus adds.
              max_grade:
                type: number
                format: double
                description: The grade for passing every test.
              slug:
                type: string
                description: Its name in addresses.
              title:
                type: string
                description: Its name for people.
              version:
                type: integer
                format: int32
                description: The version in force.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_CourseSummary:
      type: object
      description: One page of a list.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: A course, as one of its members sees it.
            required:
            - slug
            - title
            - role
            - time_zone
            - next_refresh_at
            properties:
              next_refresh_at:
                type: string
                format: date-time
                description: When its results are next brought up to date.
              role:
                $ref: '#/components/schemas/Role'
                description: The caller's role in it.
              slug:
                type: string
                description: Its name in addresses.
              time_zone:
                type: string
                description: The zone of its dates.
              title:
                type: string
                description: Its name for people.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Person:
      type: object
      description: One page of a list.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: One line of a roster.
            required:
            - username
            - name
            - role
            properties:
              email:
                type:
                - string
                - 'null'
                description: Their address, as this course has it.
              name:
                type: string
                description: Their name, as this course has it.
              role:
                $ref: '#/components/schemas/Role'
                description: Their place in the course.
              username:
                type: string
                description: Their account.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_SubmissionSummary:
      type: object
      description: One page of a list.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: A submission in a list.
            required:
            - id
            - username
            - submitted_at
            - status
            properties:
              bonus:
                type:
                - number
                - 'null'
                format: double
                description: Null before the first result.
              grade:
                type:
                - number
                - 'null'
                format: double
                description: Null before the first result.
              id:
                $ref: '#/components/schemas/SubmissionId'
                description: By which to ask for the report.
              status:
                $ref: '#/components/schemas/Status'
                description: How far grading has come.
              submitted_at:
                type: string
                format: date-time
                description: When it arrived.
              total:
                type:
                - number
                - 'null'
                format: double
                description: The grade plus the bonus.
              username:
                type: string
                description: Who sent it.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Token:
      type: object
      description: One page of a list.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: A token that still works.
            required:
            - id
            - label
            - created_at
            properties:
              created_at:
                type: string
                format: date-time
                description: When it was made.
              id:
                type: string
                format: uuid
                description: By which to revoke it.
              label:
                type: string
                description: What it is for.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    Loop:
      type: object
      description: The lines that a program kept repeating.
      required:
      - first
      - last
      properties:
        first:
          $ref: '#/components/schemas/SourceLine'
          description: Its first line.
        label:
          type:
          - string
          - 'null'
          description: The label at or before its first line.
        last:
          $ref: '#/components/schemas/SourceLine'
          description: Its last line.
    NewCourse:
      type: object
      description: What to make a course with.
      required:
      - slug
      properties:
        refresh_schedule:
          type:
          - string
          - 'null'
          description: When results are refreshed, as five cron fields in that zone; `0 4 * * *` by default.
        slug:
          type: string
          description: 'Its name in addresses: lower-case letters, digits, `-` and `_`.'
          example: architetture-2027
        time_zone:
          type:
          - string
          - 'null'
          description: An IANA zone; `UTC` by default.
          example: Europe/Rome
        title:
          type:
          - string
          - 'null'
          description: Its name for people; the slug by default.
      additionalProperties: false
    NewToken:
      type: object
      description: What to make a token with.
      properties:
        label:
          type:
          - string
          - 'null'
          description: A reminder of what the token is for.
      additionalProperties: false
    Outcome:
      allOf:
      - $ref: '#/components/schemas/Details'
        description: What a student may see, if the test is public.
      - type: object
        required:
        - verdict
        properties:
          judge_message:
            type:
            - string
            - 'null'
            description: What a checker wrote for staff alone.
          partial_credit:
            type:
            - number
            - 'null'
            format: double
            description: The share of the test's weight, below 1, when a checker accepted the output only in part.
          sandbox:
            type:
            - string
            - 'null'
            description: The level of the sandbox that the program ran in.
          verdict:
            $ref: '#/components/schemas/Verdict'
            description: How the test went.
      description: What one program did on one test.
    Person:
      type: object
      description: One line of a roster.
      required:
      - username
      - name
      - role
      properties:
        email:
          type:
          - string
          - 'null'
          description: Their address, as this course has it.
        name:
          type: string
          description: Their name, as this course has it.
        role:
          $ref: '#/components/schemas/Role'
          description: Their place in the course.
        username:
          type: string
          description: Their account.
    Picture:
      oneOf:
      - type: object
        description: A board's rows from the top, one character for each square; a space is an empty one.
        required:
        - board
        properties:
          board:
            type: array
            items:
              type: string
            description: A board's rows from the top, one character for each square; a space is an empty one.
      - type: object
        description: Any other line, with invisible characters escaped.
        required:
        - line
        properties:
          line:
            type: string
            description: Any other line, with invisible characters escaped.
      description: What a game shows at one turn.
    Problem:
      type: object
      description: Why a request was not carried out.
      required:
      - type
      - title
      - status
      - detail
      properties:
        detail:
          type: string
          description: The cause, and what to do next.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        title:
          type: string
          description: The status in words.
        type:
          type: string
          description: 'Always `about:blank`: the status tells the kind.'
    Profile:
      type: object
      description: Where the instructions of a run went, the costliest first.
      required:
      - instructions
      - lines
      - labels
      properties:
        instructions:
          type: integer
          format: int64
          description: All of them, those of lines that were too cheap to keep included.
          minimum: 0
        labels:
          type: array
          items:
            $ref: '#/components/schemas/LabelCost'
          description: By the nearest label above.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/LineCost'
          description: By source line.
    PublicTest:
      allOf:
      - $ref: '#/components/schemas/Details'
        description: What the run showed.
      - type: object
        required:
        - name
        - secret
        - verdict
        properties:
          group:
            type:
            - string
            - 'null'
            description: Its group.
          name:
            type: string
            description: Its name.
          partial_credit:
            type:
            - number
            - 'null'
            format: double
            description: The share of its weight, when a checker accepted the output only in part.
          secret:
            type: boolean
            description: Always false.
          verdict:
            $ref: '#/components/schemas/Verdict'
            description: How it went.
      description: A public test, without what its checker wrote for staff.
    Published:
      type: object
      description: The version that is now in force.
      required:
      - slug
      - title
      - version
      - changed
      - notes
      properties:
        changed:
          type: boolean
          description: False when these files were already in force.
        notes:
          type: array
          items:
            type: string
          description: What was tidied on import, and what looks like a mistake.
        slug:
          type: string
          description: The assignment's name in addresses.
        title:
          type: string
          description: Its name for people.
        version:
          type: integer
          format: int32
          description: Counted from 1.
    Reason:
      oneOf:
      - allOf:
        - $ref: '#/components/schemas/Difference'
          description: The first place where the output is wrong.
        - type: object
          required:
          - kind
          properties:
            kind:
              type: string
              enum:
              - difference
        description: The first place where the output is wrong.
      - allOf:
        - $ref: '#/components/schemas/Difference'
          description: The output is right but for blank lines; this is the first.
        - type: object
          required:
          - kind
          properties:
            kind:
              type: string
              enum:
              - blank_lines
        description: The output is right but for blank lines; this is the first.
      - type: object
        description: What the checker or referee wrote for the student.
        required:
        - message
        - kind
        properties:
          kind:
            type: string
            enum:
            - checker
          message:
            type: string
            description: Its words.
      - type: object
        description: The program exited with a code other than 0.
        required:
        - code
        - kind
        properties:
          code:
            type: integer
            format: int32
            description: The exit code.
          kind:
            type: string
            enum:
            - exit
      - type: object
        description: A signal killed the program.
        required:
        - number
        - kind
        properties:
          kind:
            type: string
            enum:
            - signal
          number:
            type: integer
            format: int32
            description: The signal's number on Linux.
      - type: object
        description: The MIPS simulator stopped the program.
        required:
        - message
        - kind
        properties:
          kind:
            type: string
            enum:
            - fault
          message:
            type: string
            description: The cause and the source line.
      - type: object
        description: The program used all its CPU time.
        required:
        - milliseconds
        - kind
        properties:
          kind:
            type: string
            enum:
            - cpu_limit
          milliseconds:
            type: integer
            format: int64
            description: The limit.
            minimum: 0
      - type: object
        description: The program waited, using little CPU, until the clock ran out.
        required:
        - milliseconds
        - kind
        properties:
          kind:
            type: string
            enum:
            - wall_limit
          milliseconds:
            type: integer
            format: int64
            description: The limit.
            minimum: 0
      - type: object
        description: The program executed all the instructions that it may.
        required:
        - steps
        - kind
        properties:
          kind:
            type: string
            enum:
            - step_limit
          steps:
            type: integer
            format: int64
            description: The limit.
            minimum: 0
      - type: object
        description: The program asked for too much memory.
        required:
        - mib
        - kind
        properties:
          kind:
            type: string
            enum:
            - memory_limit
          mib:
            type: integer
            format: int64
            description: The limit.
            minimum: 0
      - type: object
        description: The program printed too much.
        required:
        - kib
        - kind
        properties:
          kib:
            type: integer
            format: int64
            description: The limit.
            minimum: 0
          kind:
            type: string
            enum:
            - output_limit
      - type: object
        description: The test was not run, because a group that must pass first did not.
        required:
        - group
        - kind
        properties:
          group:
            type: string
            description: That group.
          kind:
            type: string
            enum:
            - gate
      description: Why a test got its verdict. It is data so that pages can translate it; `Display` is English.
    ReferenceInput:
      type: object
      required:
      - input
      properties:
        input:
          type: string
          description: The reference's standard input.
          example: |
            c4
            c3
            STOP
      additionalProperties: false
    ReferenceOutput:
      type: object
      required:
      - output
      properties:
        output:
          type: string
          description: What a correct program prints.
    Refreshed:
      type: object
      description: What a refresh set going.
      required:
      - queued
      properties:
        queued:
          type: integer
          description: Submissions queued to be graded again.
          minimum: 0
    Report:
      type: object
      description: A submission's grade with all that is known of it. For staff only.
      required:
      - grade
      - bonus
      - total
      - tests
      - score
      properties:
        bonus:
          type: number
          format: double
          description: The points for efficiency.
        builds:
          type: array
          items:
            $ref: '#/components/schemas/BuildReport'
          description: Errors and warnings of the compiler or assembler.
        efficiency:
          oneOf:
          - $ref: '#/components/schemas/Efficiency'
            description: How the bonus was reached, if the assignment has one.
          - type: 'null'
        explanation:
          oneOf:
          - $ref: '#/components/schemas/Explanation'
            description: Feedback that is worked out after the grade; absent until then.
          - type: 'null'
        grade:
          type: number
          format: double
          description: The points for tests.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupScore'
          description: What each group earned.
        public_key:
          type: boolean
          description: Whether secret tests came from the key that everyone knows.
        score:
          $ref: '#/components/schemas/Score'
          description: How the grade was reached.
        show_secret_verdicts:
          type: boolean
          description: Whether students see a secret test's verdict, or only whether it passed.
        tests:
          type: array
          items:
            $ref: '#/components/schemas/TestReport'
          description: Every test, the public ones first.
        total:
          type: number
          format: double
          description: Grade plus bonus.
    Role:
      type: string
      description: A person's place in a course, from least to most trusted.
      enum:
      - student
      - assistant
      - instructor
    RunRequest:
      type: object
      description: A submission, and an input to try it on.
      required:
      - submission
      - input
      properties:
        input:
          type: string
          description: The program's standard input.
          example: |
            c4
            c3
            STOP
        submission:
          $ref: '#/components/schemas/SubmissionId'
          description: One of the caller's submissions to this assignment.
      additionalProperties: false
    Scene:
      type: object
      description: The first turn of a game at which a program shows the wrong thing.
      required:
      - turn
      - differing_squares
      properties:
        after:
          type:
          - string
          - 'null'
          description: That line.
        before:
          oneOf:
          - $ref: '#/components/schemas/Picture'
            description: The last board that was right.
          - type: 'null'
        differing_squares:
          type: array
          items:
            type: string
          description: 'Where the two differ, if both are boards: `a1` is the top left, `b1` is on its right.'
        expected:
          oneOf:
          - $ref: '#/components/schemas/Picture'
            description: What should come next; null when the output should have ended.
          - type: 'null'
        printed:
          oneOf:
          - $ref: '#/components/schemas/Picture'
            description: What came; null when the output ended.
          - type: 'null'
        turn:
          type: integer
          description: The line of the input that was just read, from 1; 0 before any.
          minimum: 0
    Score:
      type: object
      description: The grade is `max_grade` x `earned_weight` / `total_weight`.
      required:
      - max_grade
      - earned_weight
      - total_weight
      properties:
        earned_weight:
          type: number
          format: double
          description: The weight of the passed tests, to two places.
        failed_gates:
          type: array
          items:
            type: string
          description: The groups whose failure made other tests be skipped.
        max_grade:
          type: number
          format: double
          description: The grade for passing every test.
        total_weight:
          type: number
          format: double
          description: The weight of all tests, to two places.
    Search:
      type: object
      description: A search among fresh inputs for one that a program gets wrong.
      required:
      - inputs_tried
      properties:
        counterexample:
          oneOf:
          - $ref: '#/components/schemas/Counterexample'
            description: The smallest of them that it got wrong.
          - type: 'null'
        inputs_tried:
          type: integer
          description: How many inputs the program was run on.
          minimum: 0
    SecretTest:
      type: object
      description: A secret test. Any further field could carry its input out.
      required:
      - name
      - secret
      - verdict
      properties:
        name:
          type: string
          description: A neutral name, from its position.
        secret:
          type: boolean
          description: Always true.
        verdict:
          $ref: '#/components/schemas/Verdict'
          description: '`accepted` or `rejected`, unless the assignment shows secret verdicts.'
    SourceLine:
      type: object
      description: A line of the student's program.
      required:
      - file
      - line
      - text
      properties:
        file:
          type: string
          description: The file's name in the submission.
        line:
          type: integer
          format: int32
          description: Counted from 1.
          minimum: 0
        text:
          type: string
          description: How the line begins, safe to print.
    Status:
      type: string
      description: How far a submission's grading has come.
      enum:
      - queued
      - running
      - graded
      - failed
    StoredAnswers:
      type: object
      description: Signs that a program stores answers instead of computing them.
      required:
      - tests
      properties:
        tests:
          type: array
          items:
            $ref: '#/components/schemas/CheapTest'
          description: The public tests on which it is far cheaper than on fresh inputs like them.
    StudentExplanation:
      type: object
      description: The part of an [`Explanation`] that its student sees.
      properties:
        search:
          oneOf:
          - $ref: '#/components/schemas/Search'
            description: Present when a test failed and the assignment allows counterexamples.
          - type: 'null'
    StudentReport:
      type: object
      description: A report as its student sees it. Only [`Report::for_student`] makes one.
      required:
      - grade
      - bonus
      - total
      - tests
      - score
      properties:
        bonus:
          type: number
          format: double
          description: The points for efficiency.
        builds:
          type: array
          items:
            $ref: '#/components/schemas/BuildReport'
          description: Errors and warnings of the compiler or assembler, except with a secret harness.
        efficiency:
          oneOf:
          - $ref: '#/components/schemas/Efficiency'
            description: How the bonus was reached, if the assignment has one.
          - type: 'null'
        explanation:
          oneOf:
          - $ref: '#/components/schemas/StudentExplanation'
            description: Feedback that is worked out after the grade; absent until then.
          - type: 'null'
        grade:
          type: number
          format: double
          description: The points for tests.
        score:
          $ref: '#/components/schemas/Score'
          description: How the grade was reached.
        tests:
          type: array
          items:
            $ref: '#/components/schemas/StudentTest'
          description: Every test, the public ones first.
        total:
          type: number
          format: double
          description: Grade plus bonus.
    StudentTest:
      oneOf:
      - $ref: '#/components/schemas/PublicTest'
        description: A test that the student may see whole.
      - $ref: '#/components/schemas/SecretTest'
        description: A test of which the student sees only the result.
      description: One test of a [`StudentReport`].
    SubmissionId:
      type: string
      format: uuid
      description: A submission. Random, because it appears in addresses.
    SubmissionReport:
      allOf:
      - oneOf:
        - $ref: '#/components/schemas/VisibleReport'
          description: The latest result, which stands while a regrade waits. Absent before the first.
        - type: 'null'
      - type: object
        required:
        - id
        - status
        - course
        - assignment
        - username
        - submitted_at
        properties:
          assignment:
            type: string
            description: Its assignment.
          course:
            type: string
            description: Its course.
          failure:
            type:
            - string
            - 'null'
            description: Why grading failed.
          id:
            $ref: '#/components/schemas/SubmissionId'
            description: The submission.
          status:
            $ref: '#/components/schemas/Status'
            description: How far grading has come.
          submitted_at:
            type: string
            format: date-time
            description: When it arrived.
          username:
            type: string
            description: Who sent it.
          version:
            type:
            - integer
            - 'null'
            format: int32
            description: The assignment version of the result.
      description: A submission and its result, as the caller may see them.
    SubmissionSummary:
      type: object
      description: A submission in a list.
      required:
      - id
      - username
      - submitted_at
      - status
      properties:
        bonus:
          type:
          - number
          - 'null'
          format: double
          description: Null before the first result.
        grade:
          type:
          - number
          - 'null'
          format: double
          description: Null before the first result.
        id:
          $ref: '#/components/schemas/SubmissionId'
          description: By which to ask for the report.
        status:
          $ref: '#/components/schemas/Status'
          description: How far grading has come.
        submitted_at:
          type: string
          format: date-time
          description: When it arrived.
        total:
          type:
          - number
          - 'null'
          format: double
          description: The grade plus the bonus.
        username:
          type: string
          description: Who sent it.
    TestReport:
      allOf:
      - $ref: '#/components/schemas/Outcome'
        description: How it went.
      - type: object
        required:
        - name
        - secret
        properties:
          group:
            type:
            - string
            - 'null'
            description: Its group.
          name:
            type: string
            description: Its path below `tests/public/` or `tests/secret/`, without the ending.
          secret:
            type: boolean
            description: Whether students may not see it.
      description: One test of a [`Report`].
    Token:
      type: object
      description: A token that still works.
      required:
      - id
      - label
      - created_at
      properties:
        created_at:
          type: string
          format: date-time
          description: When it was made.
        id:
          type: string
          format: uuid
          description: By which to revoke it.
        label:
          type: string
          description: What it is for.
    Trail:
      type: object
      description: Where a program was when an error or a limit stopped it.
      required:
      - calls
      properties:
        calls:
          type: array
          items:
            $ref: '#/components/schemas/Call'
          description: The calls that had not returned, the innermost first.
        stuck_in:
          oneOf:
          - $ref: '#/components/schemas/Loop'
            description: The loop that it was in at the step or output limit.
          - type: 'null'
    Upload:
      type: object
      description: Source files, or a zip or tar.gz of them.
      required:
      - file
      properties:
        file:
          type: array
          items:
            $ref: '#/components/schemas/Binary'
          description: Repeat the field for several files.
    Verdict:
      type: string
      description: How one test went. A failure of the grader is never a verdict.
      enum:
      - accepted
      - wrong_answer
      - presentation_error
      - compile_error
      - runtime_error
      - time_limit
      - memory_limit
      - output_limit
      - rejected
      - skipped
      - needs_review
    VisibleReport:
      oneOf:
      - $ref: '#/components/schemas/Report'
        description: Everything.
      - $ref: '#/components/schemas/StudentReport'
        description: Of a secret test, only whether it passed.
      description: A report, cut to what its reader may see.
    Withheld:
      type: string
      description: Why a bonus is withheld.
      enum:
      - tests_failed
      - not_counted
  securitySchemes:
    token:
      type: http
      scheme: bearer
security:
- token: []
