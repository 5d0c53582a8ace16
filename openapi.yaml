openapi: 3.1.0
info:
  title: Pagella
  description: A self-hosted autograder. Errors are RFC 9457 problem details, and every list is `{items, next}`. A change that would lower a grade is answered with 409, its `changes`, and a code to send back as `confirm` in the query. An edit may say what its sender saw, as `was-FIELD` in the query, and then never replaces a colleague's change unseen.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.1.0
paths:
  /api/v1/anagrams:
    get:
      tags:
      - puzzles
      summary: List a phrase's anagrams
      description: Sets of dictionary words that use exactly its letters, each set once.
      operationId: list_anagrams
      parameters:
      - name: phrase
        in: query
        description: Up to 48 letters. Case, accents, apostrophes and punctuation do not matter.
        required: true
        schema:
          type: string
        example: Giuseppe Italiano
      - name: language
        in: query
        description: '`it` (the default), `en`, or another that the operator added.'
        required: false
        schema:
          type: string
      - name: max_words
        in: query
        description: The most words in an anagram, included ones counted.
        required: false
        schema:
          type: integer
          minimum: 1
      - name: min_length
        in: query
        description: The fewest letters in a word.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: include
        in: query
        description: Words that every anagram has, parted by commas. They need not be in the dictionary.
        required: false
        schema:
          type: string
      - name: exclude
        in: query
        description: Words that no anagram has, parted by commas.
        required: false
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
          description: A page of anagrams
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnagramList'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/anagrams/check:
    get:
      tags:
      - puzzles
      summary: Check whether two phrases are anagrams
      operationId: check_anagram
      parameters:
      - name: phrase
        in: query
        description: Up to 1,000 characters. Case, accents and punctuation do not matter.
        required: true
        schema:
          type: string
        example: attore
      - name: other
        in: query
        description: Its supposed anagram.
        required: true
        schema:
          type: string
        example: teatro
      responses:
        '200':
          description: The answer, and any letters left over
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhraseComparison'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/anagrams/permutations:
    get:
      tags:
      - puzzles
      summary: List and count the distinct orders of a phrase's letters
      operationId: list_permutations
      parameters:
      - name: phrase
        in: query
        description: Up to 64 letters and digits. Case, accents and punctuation do not matter.
        required: true
        schema:
          type: string
        example: Roma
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
          description: A page of permutations
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PermutationList'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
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
  /api/v1/courses/{course}:
    get:
      tags:
      - courses
      summary: Read about a course
      operationId: show_course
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
          description: The course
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
    patch:
      tags:
      - courses
      summary: Change a course's settings
      description: Instructors only.
      operationId: change_course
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
          application/json:
            schema:
              $ref: '#/components/schemas/CourseChange'
        required: true
      responses:
        '200':
          description: The course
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
  /api/v1/courses/{course}/archive:
    post:
      tags:
      - courses
      summary: Archive a course
      description: Instructors only. Its members go on reading it, and nobody can change it.
      operationId: archive_course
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
          description: The course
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
    delete:
      tags:
      - courses
      summary: Unarchive a course
      description: Instructors only.
      operationId: unarchive_course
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
          description: The course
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
        the next refresh. Its tests are generated now, by a job that goes on if the client leaves.
        The same request, sent again, waits for that job.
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
      - name: preview
        in: query
        description: Only stage the version, to see who would gain and lose with it.
        required: false
        schema:
          type: boolean
      - name: opens_at
        in: query
        description: Sets this date with it, in the course's zone. `PATCH …/terms` sets the other terms.
        required: false
        schema:
          type: string
      - name: due_at
        in: query
        description: Likewise, such as `2027-04-29T24:00`.
        required: false
        schema:
          type: string
      - name: closes_at
        in: query
        description: Likewise.
        required: false
        schema:
          type: string
      - name: wait
        in: query
        description: Answers 202 if it is not over after this many seconds. Without it, waits for the end.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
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
        '202':
          description: Not over after `wait`; follow it at `…/publication`
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Publication'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/bulk:
    post:
      tags:
      - submissions
      summary: Hand in a whole class's work
      description: |-
        Instructors only. The body is the zip of all submissions from Moodle or Canvas, or one with a
        folder for each username. A folder that cannot be taken is reported, and does not stop the rest.
      operationId: import_archive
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
      - name: replace
        in: query
        description: Also hand in the folders of students who have uploaded work themselves.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/zip:
            schema:
              $ref: '#/components/schemas/Binary'
        required: true
      responses:
        '202':
          description: What became of each folder
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedArchive'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/dashboard:
    get:
      tags:
      - grades
      summary: Read how the class is doing on an assignment
      description: Staff only.
      operationId: show_dashboard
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
          description: The dashboard's figures
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dashboard'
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
  /api/v1/courses/{course}/assignments/{slug}/moodle-worksheet:
    post:
      tags:
      - exports
      summary: Fill in Moodle's offline grading worksheet
      description: Staff only. The body is the worksheet as Moodle gave it; nothing is stored.
      operationId: fill_worksheet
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
          text/csv:
            schema:
              $ref: '#/components/schemas/Binary'
        required: true
      responses:
        '200':
          description: The same rows, with totals
          headers:
            Pagella-Unfinished:
              schema:
                type: string
              description: 'Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`'
            Pagella-Unmatched-Rows:
              schema:
                type: string
              description: The first 200 rows that match no single student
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
  /api/v1/courses/{course}/assignments/{slug}/next-upload:
    get:
      tags:
      - submissions
      summary: See what an upload would cost now
      description: The caller's lateness and penalty, and whether the upload would replace their grade.
      operationId: show_next_upload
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
          description: What it would cost
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextUpload'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/pair/acceptance:
    post:
      tags:
      - pairs
      summary: Accept a classmate's invitation
      description: From now on, what either uploads is the work of both.
      operationId: accept_partner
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
              $ref: '#/components/schemas/Classmate'
        required: true
      responses:
        '204':
          description: You are a pair
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/pair/invitation:
    post:
      tags:
      - pairs
      summary: Ask a classmate to pair
      operationId: invite_partner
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
              $ref: '#/components/schemas/Classmate'
        required: true
      responses:
        '204':
          description: They can accept now
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/preview:
    get:
      tags:
      - regrades
      summary: See who gains and who loses with the staged version
      description: Staff only. It answers as soon as every submission has been tried or the wait ends.
      operationId: show_preview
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
      - name: wait
        in: query
        description: Seconds to wait for the end. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '200':
          description: The changes found so far
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - regrades
      summary: Discard the staged version
      description: Instructors only. It stays in the list of versions.
      operationId: discard_preview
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
        '204':
          description: Nothing is staged now
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/publication:
    get:
      tags:
      - assignments
      summary: Follow the publishing of an assignment
      description: 'Staff only. The latest upload under this slug: how far it has come, or how it ended.'
      operationId: show_publication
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
      - name: wait
        in: query
        description: Seconds to wait for the end. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '200':
          description: The latest
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Publication'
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
  /api/v1/courses/{course}/assignments/{slug}/regrade:
    post:
      tags:
      - regrades
      summary: Grade every submission again from nothing
      description: Staff only. They wait behind live uploads, and each keeps its result until the new one comes.
      operationId: regrade_assignment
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
        '202':
          description: Queued
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Requeued'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/release:
    put:
      tags:
      - grades
      summary: Release an assignment's grades
      description: Instructors only. Students then see secret results, marks, comments and overrides.
      operationId: release_grades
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
        '204':
          description: Released
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - grades
      summary: Take a release back
      description: Instructors only.
      operationId: withdraw_release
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
        '204':
          description: Hidden again
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/results:
    get:
      tags:
      - refresh
      summary: Read the results table and the efficiency ranking
      description: As the last refresh published them, under pseudonyms. Only staff get the usernames.
      operationId: show_results_table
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
          description: By rank, then total, then pseudonym
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultsTable'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/reviews:
    get:
      tags:
      - marking
      summary: List the tests and bonuses that need review
      description: Staff only. Until it is decided, a test counts as passed and a bonus is withheld.
      operationId: list_undecided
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
          description: Oldest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Undecided'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/rubric:
    get:
      tags:
      - marking
      summary: Read an assignment's rubric
      operationId: show_rubric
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
          description: The rubric
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rubric'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
      - marking
      summary: Replace an assignment's rubric
      description: Instructors only. It is refused if a mark would be lost or cut.
      operationId: set_rubric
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
              $ref: '#/components/schemas/Rubric'
        required: true
      responses:
        '200':
          description: The rubric
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rubric'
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
  /api/v1/courses/{course}/assignments/{slug}/similarity:
    get:
      tags:
      - similarity
      summary: Read the latest comparison, with the class's distribution
      description: Staff only.
      operationId: show_similarity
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
      - name: wait
        in: query
        description: Seconds to wait for the end. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '200':
          description: The comparison
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SimilarityCheck'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - similarity
      summary: Look for copied work
      description: Staff only. It runs in the background, as it also does in each scheduled refresh.
      operationId: compare_work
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
      - name: wait
        in: query
        description: Seconds to wait for the end. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '202':
          description: The comparison
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SimilarityCheck'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/clusters:
    get:
      tags:
      - similarity
      summary: List the groups of three or more that close pairs connect
      description: Staff only. Dismissed pairs connect nothing.
      operationId: list_clusters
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
      - name: from
        in: query
        description: 'The lowest score that links two works, from 0 to 1: 0.5 by default.'
        required: false
        schema:
          type: number
          format: double
      responses:
        '200':
          description: The clusters, the largest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Cluster'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/left-out:
    get:
      tags:
      - similarity
      summary: List what the last comparison left out, and why
      description: Staff only.
      operationId: list_left_out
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
          description: A page of files and submissions
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Omitted'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/pairs:
    get:
      tags:
      - similarity
      summary: List similar pairs, the highest first
      description: Staff only.
      operationId: list_similar_pairs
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
      - name: from
        in: query
        description: The lowest score, from 0 to 1.
        required: false
        schema:
          type: number
          format: double
      - name: student
        in: query
        description: Only the pairs of the student with this username.
        required: false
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
          description: A page of pairs
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_SimilarPair'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/pairs/{pair}:
    get:
      tags:
      - similarity
      summary: Read a pair, with its passages and both texts
      description: Staff only.
      operationId: show_similar_pair
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
      - name: pair
        in: path
        description: The pair's id.
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The evidence
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SimilarityEvidence'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/pairs/{pair}/decision:
    put:
      tags:
      - similarity
      summary: Dismiss a pair, or annul work for it
      description: Staff dismiss, and instructors annul. Later comparisons keep the decision.
      operationId: decide_pair
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
      - name: pair
        in: path
        description: The pair's id.
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPairDecision'
        required: true
      responses:
        '204':
          description: Decided
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - similarity
      summary: Take a decision off a pair
      description: Staff only. Work that was annulled stays so until its annulment is reversed.
      operationId: reopen_pair
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
      - name: pair
        in: path
        description: The pair's id.
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: The pair is open
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/sources:
    get:
      tags:
      - similarity
      summary: List the sources that staff added
      description: Staff only.
      operationId: list_known_sources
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
          description: The sources
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_KnownSource'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - similarity
      summary: Add a solution that was found elsewhere
      description: Staff only. The next comparison uses it.
      operationId: add_known_source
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
      - name: name
        in: query
        description: 'What to call it, such as where it was found: the first file''s name by default.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/Upload'
        required: true
      responses:
        '201':
          description: The source
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownSource'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/similarity/sources/{source}:
    delete:
      tags:
      - similarity
      summary: Remove a source, with its pairs
      description: Staff only. It is refused while work is annulled for a match with it.
      operationId: remove_known_source
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
      - name: slug
        in: path
        description: The assignment's slug.
        required: true
        schema:
          type: string
      - name: source
        in: path
        description: The source's id.
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: It is gone
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/statement/{name}:
    get:
      tags:
      - assignments
      summary: Download a picture, an attachment or a PDF of the statement
      operationId: download_statement_file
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
      - name: name
        in: path
        description: One of `statement_files`, such as `img/tree.png`
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The file
          content:
            '*/*':
              schema:
                $ref: '#/components/schemas/Binary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/statistics:
    get:
      tags:
      - exports
      summary: Read how the class does on each test
      description: Staff only. It is about the submissions that count.
      operationId: show_statistics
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
          description: Test by test
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statistics'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/statistics.csv:
    get:
      tags:
      - exports
      summary: Download how the class does on each test
      description: Staff only.
      operationId: download_statistics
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
          description: One row a test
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
  /api/v1/courses/{course}/assignments/{slug}/students:
    get:
      tags:
      - grades
      summary: List the students behind a figure of the dashboard
      description: Staff only.
      operationId: list_dashboard_students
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
      - name: search
        in: query
        description: Words of their name or username.
        required: false
        schema:
          type: string
      - name: condition
        in: query
        description: The state of their work.
        required: false
        schema:
          type: string
          description: A state of a student's work that staff look for.
          enum:
          - submitted
          - missing
          - waiting
          - late
          - unmarked
          - annulled
      - name: total_from
        in: query
        description: The lowest total.
        required: false
        schema:
          type: number
          format: double
      - name: total_below
        in: query
        description: A total that they stay under.
        required: false
        schema:
          type: number
          format: double
      - name: instructions_from
        in: query
        description: The fewest instructions.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: instructions_below
        in: query
        description: A count that they stay under.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: passing
        in: query
        description: Whether they pass every test.
        required: false
        schema:
          type: boolean
      - name: fails
        in: query
        description: A test that they fail, as `public/NAME` or `secret/NAME`.
        required: false
        schema:
          type: string
      - name: fails_like
        in: query
        description: A student who fails exactly the same tests.
        required: false
        schema:
          type: string
      - name: since
        in: query
        description: They uploaded at this time or later…
        required: false
        schema:
          type: string
          format: date-time
      - name: until
        in: query
        description: …and before this one.
        required: false
        schema:
          type: string
          format: date-time
      - name: order
        in: query
        description: By username, unless this says otherwise.
        required: false
        schema:
          type: string
          description: How to sort students. Those who lack the value come last.
          enum:
          - total
          - instructions
          - time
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
          description: Those selected
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_DashboardStudent'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/students/{username}:
    get:
      tags:
      - deadlines
      summary: Read a student's own dates, attempts and partner
      description: By that student or staff.
      operationId: show_position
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      responses:
        '200':
          description: Where they stand
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/students/{username}/annulment:
    put:
      tags:
      - marking
      summary: Annul a student's work
      description: Instructors only. Their total is 0 until this is reversed.
      operationId: annul_work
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Annulment'
        required: true
      responses:
        '204':
          description: Annulled
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - marking
      summary: Reverse an annulment
      description: Instructors only.
      operationId: reinstate_work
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      responses:
        '204':
          description: The work counts again
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/students/{username}/extension:
    put:
      tags:
      - deadlines
      summary: Grant an extension
      description: Instructors only. It replaces any earlier one, and applies to work already handed in.
      operationId: grant_extension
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExtension'
        required: true
      responses:
        '200':
          description: Granted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Extension'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - deadlines
      summary: Withdraw an extension
      description: Instructors only.
      operationId: withdraw_extension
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      responses:
        '204':
          description: The usual terms apply
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/students/{username}/marks:
    patch:
      tags:
      - marking
      summary: Mark a student's work, and their partner's
      description: Staff only.
      operationId: mark_work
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Marks'
        required: true
      responses:
        '204':
          description: Marked
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/students/{username}/override:
    put:
      tags:
      - marking
      summary: Set a student's total by hand
      description: Instructors only.
      operationId: override_total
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Override'
        required: true
      responses:
        '204':
          description: Set
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - marking
      summary: Withdraw an override
      description: Instructors only.
      operationId: withdraw_override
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      responses:
        '204':
          description: The total is derived again
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/students/{username}/pair:
    delete:
      tags:
      - pairs
      summary: End a student's pair, and drop their invitations
      description: By that student until the pair has uploaded; then by an instructor.
      operationId: dissolve_pair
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
        in: path
        description: The student.
        required: true
        schema:
          type: string
        example: demo-student
      responses:
        '204':
          description: They work alone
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
      - name: worth
        in: query
        description: Give `worth` in a list of everyone's too, which reads their grades as well.
        required: false
        schema:
          type: boolean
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
      - name: Idempotency-Key
        in: header
        description: Any new value, such as a UUID. Sending the same upload with it again returns the first receipt.
        required: false
        schema:
          type:
          - string
          - 'null'
          maxLength: 255
          minLength: 1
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
  /api/v1/courses/{course}/assignments/{slug}/submissions.zip:
    get:
      tags:
      - exports
      summary: Download everyone's work
      description: Staff only. One folder for each student, named by their username.
      operationId: download_submissions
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
      - name: all
        in: query
        description: Every attempt, not only the one that counts.
        required: false
        schema:
          type: boolean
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
  /api/v1/courses/{course}/assignments/{slug}/terms:
    patch:
      tags:
      - deadlines
      summary: Change an assignment's dates and rules
      description: Instructors only. Grades follow at once, and nothing runs.
      operationId: change_terms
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
              $ref: '#/components/schemas/TermsChange'
        required: true
      responses:
        '200':
          description: The terms now
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Terms'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/versions:
    get:
      tags:
      - regrades
      summary: List an assignment's versions
      description: Staff only.
      operationId: list_versions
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
                $ref: '#/components/schemas/List_Version'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/versions/{version}/apply:
    post:
      tags:
      - regrades
      summary: Apply the staged version, or restore an earlier one
      description: Instructors only. Every submission is queued to be graded with it.
      operationId: apply_version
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
      - name: version
        in: path
        description: Counted from 1.
        required: true
        schema:
          type: integer
          format: int32
      responses:
        '202':
          description: It is in force
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Applied'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/assignments/{slug}/versions/{version}/stage:
    post:
      tags:
      - regrades
      summary: Stage a stored version, to preview it
      description: Instructors only. It takes the place of any other staged version, and changes no grade.
      operationId: stage_version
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
      - name: version
        in: path
        description: Counted from 1.
        required: true
        schema:
          type: integer
          format: int32
      responses:
        '204':
          description: It is staged
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/audit:
    get:
      tags:
      - grades
      summary: Read the audit log
      description: Staff only.
      operationId: list_audit_log
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: student
        in: query
        description: Only those about this student.
        required: false
        schema:
          type: string
      - name: assignment
        in: query
        description: Only those about this assignment.
        required: false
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
          description: Newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Logged'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/awaiting:
    get:
      tags:
      - grades
      summary: Count what waits for the course's staff
      description: Staff only.
      operationId: show_awaiting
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
          description: The counts
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Awaiting'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/copy:
    post:
      tags:
      - courses
      summary: Copy a course to a new year
      description: Instructors only. The copy has its settings, staff and assignments, with new secret tests.
      operationId: copy_course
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
  /api/v1/courses/{course}/earlier-courses:
    get:
      tags:
      - similarity
      summary: Read which earlier courses work is compared with
      description: Staff only.
      operationId: show_earlier_courses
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
          description: The courses
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EarlierCourses'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
      - similarity
      summary: Choose the earlier courses
      description: Instructors only, and of each course that they add too. A copied course starts with its original.
      operationId: set_earlier_courses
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
          application/json:
            schema:
              $ref: '#/components/schemas/EarlierCourses'
        required: true
      responses:
        '200':
          description: The courses
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EarlierCourses'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/failures:
    get:
      tags:
      - operations
      summary: List the gradings that failed on our side
      description: Staff only.
      operationId: list_failures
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
          description: Newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Failure'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/failures/retry:
    post:
      tags:
      - operations
      summary: Try failed gradings again
      description: Staff only. Unlike a refresh, it publishes and reveals nothing.
      operationId: retry_failures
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
          application/json:
            schema:
              $ref: '#/components/schemas/Retry'
        required: true
      responses:
        '202':
          description: Queued
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Retried'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/gradebook-canvas.csv:
    get:
      tags:
      - exports
      summary: Download the gradebook for Canvas's import
      description: |-
        Staff only. It has no empty cell, which would erase a grade: students and assignments with no
        total are left out, and a course that would still have one is refused.
      operationId: download_for_canvas
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: assignment
        in: query
        description: Only the assignment with this slug.
        required: false
        schema:
          type: string
      - name: maximum
        in: query
        description: |-
          For Moodle, with `assignment`: the maximum of the grade item there. By default it is the
          assignment's own, without the bonus.
        required: false
        schema:
          type: number
          format: double
      - name: column
        in: query
        description: 'For Canvas, with `assignment`: its name there. By default it is its title here.'
        required: false
        schema:
          type: string
      - name: blanks
        in: query
        description: |-
          Keep every student and assignment, with an empty cell where there is no total. Importing
          such a cell erases the grade that is there.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: One row a student
          headers:
            Pagella-Unfinished:
              schema:
                type: string
              description: 'Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`'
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
  /api/v1/courses/{course}/gradebook-moodle.csv:
    get:
      tags:
      - exports
      summary: Download the gradebook for Moodle's import
      description: |-
        Staff only. It has no empty cell, which would erase a grade: students and assignments with no
        total are left out, and a course that would still have one is refused.
      operationId: download_for_moodle
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: assignment
        in: query
        description: Only the assignment with this slug.
        required: false
        schema:
          type: string
      - name: maximum
        in: query
        description: |-
          For Moodle, with `assignment`: the maximum of the grade item there. By default it is the
          assignment's own, without the bonus.
        required: false
        schema:
          type: number
          format: double
      - name: column
        in: query
        description: 'For Canvas, with `assignment`: its name there. By default it is its title here.'
        required: false
        schema:
          type: string
      - name: blanks
        in: query
        description: |-
          Keep every student and assignment, with an empty cell where there is no total. Importing
          such a cell erases the grade that is there.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: One row a student
          headers:
            Pagella-Unfinished:
              schema:
                type: string
              description: 'Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`'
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
  /api/v1/courses/{course}/gradebook.csv:
    get:
      tags:
      - exports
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
          headers:
            Pagella-Unfinished:
              schema:
                type: string
              description: 'Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`'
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
  /api/v1/courses/{course}/gradebook.xlsx:
    get:
      tags:
      - exports
      summary: Download the gradebook for Excel
      description: Staff only. One sheet each for totals, grades and bonuses.
      operationId: download_workbook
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
          description: A workbook
          headers:
            Pagella-Unfinished:
              schema:
                type: string
              description: 'Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`'
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/Binary'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/grades:
    get:
      tags:
      - grades
      summary: List every student's grades
      description: Staff only.
      operationId: list_grades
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
                $ref: '#/components/schemas/List_StudentGrades'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/invitations:
    post:
      tags:
      - people
      summary: Invite members by mail
      description: Instructors only.
      operationId: mail_invitations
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
          application/json:
            schema:
              $ref: '#/components/schemas/Invitees'
        required: true
      responses:
        '202':
          description: The mail is queued
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Mailed'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/invitations/links:
    post:
      tags:
      - people
      summary: Export invitations to hand over
      description: 'Instructors only. The links are shown only in this reply: as CSV for `Accept: text/csv`.'
      operationId: export_invitations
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
          application/json:
            schema:
              $ref: '#/components/schemas/Invitees'
        required: true
      responses:
        '201':
          description: The links
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Exported'
            text/csv:
              schema:
                type: string
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/join-code:
    get:
      tags:
      - people
      summary: Read the join code
      description: Staff only.
      operationId: show_join_code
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
          description: The code
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinCode'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - people
      summary: Draw a new join code
      description: Instructors only. The earlier code stops working.
      operationId: rotate_join_code
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      responses:
        '201':
          description: The new code
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinCode'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - people
      summary: Turn the join code off
      description: Instructors only.
      operationId: turn_off_join_code
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      responses:
        '204':
          description: Nobody can join
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/late-days:
    get:
      tags:
      - deadlines
      summary: Read the course's allowance of late days
      operationId: show_late_days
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
          description: For each student
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LateDays'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    put:
      tags:
      - deadlines
      summary: Set the course's allowance of late days
      description: Instructors only.
      operationId: set_late_days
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
          application/json:
            schema:
              $ref: '#/components/schemas/LateDays'
        required: true
      responses:
        '200':
          description: For each student
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LateDays'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/members:
    get:
      tags:
      - people
      summary: List a course's people, with the state of their accounts
      description: Staff only.
      operationId: list_members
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
                $ref: '#/components/schemas/List_MemberDetails'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - people
      summary: Enrol one person
      description: Instructors only. A username that a member has is refused.
      operationId: enrol_member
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
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
        required: true
      responses:
        '201':
          description: The member
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberDetails'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/members/{username}:
    get:
      tags:
      - people
      summary: Read about a member
      description: Staff only.
      operationId: show_member
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The member
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberDetails'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - people
      summary: Remove a member
      description: Instructors only. Their work is kept, and counts again if a roster lists them.
      operationId: remove_member
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '204':
          description: They are off the roster
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - people
      summary: Change a member's role, or confirm their account
      description: Instructors only.
      operationId: change_member
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChange'
        required: true
      responses:
        '200':
          description: The member
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberDetails'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/news:
    get:
      tags:
      - people
      summary: Read one's invitations to pair, and the answers to one's requests
      operationId: show_news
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
          description: The caller's news
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/notices:
    get:
      tags:
      - notices
      summary: List a course's notices
      operationId: list_notices
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: assignment
        in: query
        description: Only those about this assignment.
        required: false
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
          description: Pinned first, then newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Notice'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - notices
      summary: Post a notice
      description: Staff only.
      operationId: post_notice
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
          application/json:
            schema:
              $ref: '#/components/schemas/NewNotice'
        required: true
      responses:
        '201':
          description: The new notice
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/notices/{id}:
    get:
      tags:
      - notices
      summary: Read a notice
      operationId: show_notice
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The notice
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - notices
      summary: Delete a notice
      description: By its author or an instructor.
      operationId: delete_notice
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '204':
          description: It is gone
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - notices
      summary: Edit, pin or unpin a notice
      description: By its author or an instructor.
      operationId: change_notice
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      - name: course
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticeChange'
        required: true
      responses:
        '200':
          description: The notice
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/queue:
    get:
      tags:
      - operations
      summary: Read how grading is keeping up
      description: Staff only.
      operationId: show_queue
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
          description: The course's share of the queue, and the workers
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueueHealth'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/refresh:
    get:
      tags:
      - refresh
      summary: Read the last refresh, and the time of the next
      description: Staff only.
      operationId: show_timetable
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
          description: The schedule
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Timetable'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - refresh
      summary: Bring every result up to date
      description: |-
        Instructors only. Stale and failed submissions are queued before the reply. When they are
        graded, the results table is published. With `wait`, `status` tells how it ended.
      operationId: refresh_course
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: wait
        in: query
        description: Seconds to wait for the end. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '202':
          description: The refresh, or the running one that it joined
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refresh'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/refreshes:
    get:
      tags:
      - refresh
      summary: List a course's refreshes
      description: Staff only.
      operationId: list_refreshes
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
          description: Newest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Refresh'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/refreshes/{id}:
    get:
      tags:
      - refresh
      summary: Read how a refresh goes
      description: Staff only. It answers as soon as the refresh has ended or the wait has.
      operationId: show_refresh
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: id
        in: path
        description: The refresh's id.
        required: true
        schema:
          type: integer
          format: int64
      - name: wait
        in: query
        description: Seconds to wait for the end. More than 300 counts as 300.
        required: false
        schema:
          type: number
          format: double
          minimum: 0
      responses:
        '200':
          description: The refresh
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Refresh'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/regrade-requests:
    get:
      tags:
      - marking
      summary: List regrade requests
      description: A student's own; for staff, everyone's.
      operationId: list_regrade_requests
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: open
        in: query
        description: Only those that are open, or only those that are answered.
        required: false
        schema:
          type: boolean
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
                $ref: '#/components/schemas/List_RegradeRequest'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/regrade-requests/{request}/answer:
    put:
      tags:
      - marking
      summary: Answer a regrade request
      description: Staff only.
      operationId: answer_regrade_request
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: request
        in: path
        required: true
        schema:
          type: integer
          format: int64
      - name: course
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Message'
        required: true
      responses:
        '204':
          description: Answered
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
      description: |-
        Instructors only. The body is a CSV, XLSX or ODS file, or a form with it as the field `file`.
        The columns are `username`, `name`, `email` and optionally `role`, or their names in Italian,
        Moodle or Canvas.
      operationId: import_roster
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: dry_run
        in: query
        description: Show what would change, and change nothing.
        required: false
        schema:
          type: boolean
      - name: trust_accounts
        in: query
        description: Confirm every account that would be held.
        required: false
        schema:
          type: boolean
      - name: sheet
        in: query
        description: The only sheet of a workbook to read.
        required: false
        schema:
          type: string
      - name: username_column
        in: query
        description: The heading of the column of usernames, where the usual headings do not find it.
        required: false
        schema:
          type: string
      - name: name_column
        in: query
        description: The same for whole names, or first names.
        required: false
        schema:
          type: string
      - name: surname_column
        in: query
        description: The same for surnames. Here and below, `-` means that there is none.
        required: false
        schema:
          type: string
      - name: email_column
        in: query
        description: The same for addresses.
        required: false
        schema:
          type: string
      - name: role_column
        in: query
        description: The same for roles.
        required: false
        schema:
          type: string
      - name: number_column
        in: query
        description: The same for student numbers.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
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
  /api/v1/courses/{course}/sittings:
    get:
      tags:
      - deadlines
      summary: List the exam sittings
      operationId: list_sittings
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
                $ref: '#/components/schemas/List_Sitting'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/sittings/{sitting}:
    put:
      tags:
      - deadlines
      summary: Add or move an exam sitting
      description: Instructors only.
      operationId: set_sitting
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: sitting
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SittingTime'
        required: true
      responses:
        '200':
          description: The sitting
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sitting'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - deadlines
      summary: Remove an exam sitting that nobody has chosen
      description: Instructors only.
      operationId: remove_sitting
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: sitting
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '204':
          description: It is gone
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/students/{username}/grades:
    get:
      tags:
      - grades
      summary: Read a student's totals, line by line
      description: By that student or staff.
      operationId: show_grades
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: as_student
        in: query
        description: 'For staff: only what the student sees.'
        required: false
        schema:
          type: boolean
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: One standing an assignment
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StudentGrades'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/students/{username}/project:
    get:
      tags:
      - assignments
      summary: Find a student's project
      description: From their name in the roster. For that student, or staff.
      operationId: own_project
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The number and its assignments
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnProject'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/courses/{course}/students/{username}/sitting:
    put:
      tags:
      - deadlines
      summary: Choose a student's exam sitting
      description: By that student, among those still to come, or by an instructor.
      operationId: choose_sitting
      parameters:
      - name: course
        in: path
        description: The course's slug.
        required: true
        schema:
          type: string
        example: demo
      - name: username
        in: path
        required: true
        schema:
          type: string
      - name: course
        in: path
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SittingChoice'
        required: true
      responses:
        '204':
          description: Chosen
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/deals:
    get:
      tags:
      - puzzles
      summary: Get winnable Klondike deals
      description: |-
        One Draw-3 deal with its solution, or with `count` a list of them. `Accept: text/plain` gives
        each deal's eight lines, with a blank line between deals.
      operationId: get_deals
      parameters:
      - name: seed
        in: query
        description: A seed always gives the same deal. Without one, a seed is drawn.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: count
        in: query
        description: 'Asks for a list: the deals of this many consecutive seeds, up to 100 a page.'
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000
          minimum: 1
      - name: mode
        in: query
        description: '`fast` (the default) favours easy deals; `unbiased` keeps the hard ones too.'
        required: false
        schema:
          type: string
          description: Which winnable deals may be served.
          enum:
          - fast
          - unbiased
      - name: after
        in: query
        description: Where a list continues; `next` fills it in.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The deal, or a page of deals
          headers:
            Link:
              schema:
                type: string
              description: 'With text: the next page'
            Pagella-Cut-Short:
              schema:
                type: boolean
              description: 'With text: present when `cut_short` is true'
            Pagella-Seed:
              schema:
                type: integer
                format: int64
                minimum: 0
              description: 'With text: the first deal''s seed'
            Pagella-Skipped:
              schema:
                type: string
              description: 'With text: `skipped`, parted by commas'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealReply'
            text/plain:
              schema:
                type: string
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/deals/check:
    post:
      tags:
      - puzzles
      summary: Check a Klondike solution
      description: The body is JSON, such as a served deal, or the eight lines followed by one move a line.
      operationId: check_solution
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolvedDeal'
          text/plain:
            schema:
              type: string
        required: true
      responses:
        '200':
          description: Whether it wins, or its first illegal move
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolutionCheck'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/deals/solve:
    post:
      tags:
      - puzzles
      summary: Decide a Klondike deal
      description: |-
        The body is the eight lines, or JSON. `unwinnable` comes only from a complete search; one
        that meets a limit is `undecided`, and `stopped` says which.
      operationId: solve_deal
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Deal'
          text/plain:
            schema:
              type: string
        required: true
      responses:
        '200':
          description: The verdict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Decision'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/invitations/{secret}:
    get:
      tags:
      - accounts
      summary: Read an invitation
      operationId: show_invitation
      parameters:
      - name: secret
        in: path
        description: The last part of the link
        required: true
        schema:
          type: string
      responses:
        '200':
          description: It still works
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenLink'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
    post:
      tags:
      - accounts
      summary: Accept an invitation, choosing a password
      description: |-
        An account that has a password already gives it as `current_password`, and its earlier tokens
        and sessions end.
      operationId: redeem_invitation
      parameters:
      - name: secret
        in: path
        description: The last part of the link
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Redemption'
        required: true
      responses:
        '201':
          description: A session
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
      security:
      - {}
  /api/v1/join:
    post:
      tags:
      - people
      summary: Join a course with its code
      operationId: join_course
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Join'
        required: true
      responses:
        '200':
          description: You are in it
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
  /api/v1/login:
    post:
      tags:
      - accounts
      summary: Log in
      description: After 10 wrong passwords, an address must wait up to 15 minutes to try that account again.
      operationId: log_in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Login'
        required: true
      responses:
        '201':
          description: A session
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
      security:
      - {}
  /api/v1/logout:
    post:
      tags:
      - accounts
      summary: Log out
      operationId: log_out
      responses:
        '204':
          description: The token of this request no longer works
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me:
    get:
      tags:
      - accounts
      summary: See who you are, and what your token allows
      operationId: show_account
      responses:
        '200':
          description: Your account
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - accounts
      summary: Change your password or address
      operationId: change_account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChange'
        required: true
      responses:
        '200':
          description: Your account
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/project-number:
    get:
      tags:
      - puzzles
      summary: Find a name's project
      description: The sum of the ASCII codes of `Nome Cognome`, modulo 9. A name in another form is corrected.
      operationId: project_number
      parameters:
      - name: name
        in: query
        description: Every given name, then the surname.
        required: true
        schema:
          type: string
        example: Ugo Re
      responses:
        '200':
          description: The number and the working
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProjectNumber'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/resets:
    post:
      tags:
      - accounts
      summary: Have a password reset mailed
      operationId: request_reset
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
        required: true
      responses:
        '202':
          description: If the account exists and has an address, mail is queued
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/resets/{secret}:
    get:
      tags:
      - accounts
      summary: Read a password reset
      operationId: show_reset
      parameters:
      - name: secret
        in: path
        description: The last part of the link
        required: true
        schema:
          type: string
      responses:
        '200':
          description: It still works
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenLink'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
    post:
      tags:
      - accounts
      summary: Reset a password
      description: Every earlier token and session of the account stops working.
      operationId: redeem_reset
      parameters:
      - name: secret
        in: path
        description: The last part of the link
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Redemption'
        required: true
      responses:
        '201':
          description: A session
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
      security:
      - {}
  /api/v1/signup:
    post:
      tags:
      - accounts
      summary: Make an account with a course's join code
      operationId: sign_up
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
        required: true
      responses:
        '201':
          description: A session
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUp'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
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
      - name: explained
        in: query
        description: Wait for `explanation` too, which follows the grade.
        required: false
        schema:
          type: boolean
      - name: as_student
        in: query
        description: 'For staff: only what the student sees.'
        required: false
        schema:
          type: boolean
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
  /api/v1/submissions/{id}/chosen:
    put:
      tags:
      - submissions
      summary: Choose the submission that counts
      description: 'By its authors, until the close, where the terms say `counts: chosen`.'
      operationId: choose_submission
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      responses:
        '204':
          description: It counts now
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}/comments:
    get:
      tags:
      - marking
      summary: List the comments on a submission
      description: Students see them once grades are released.
      operationId: list_comments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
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
          description: Oldest first
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Comment'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - marking
      summary: Comment on a source line
      description: Staff only.
      operationId: add_comment
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewComment'
        required: true
      responses:
        '201':
          description: The comment
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comment'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}/comments/{comment}:
    delete:
      tags:
      - marking
      summary: Remove a comment
      description: Staff only.
      operationId: remove_comment
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      - name: comment
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: It is gone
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
  /api/v1/submissions/{id}/regrade:
    post:
      tags:
      - regrades
      summary: Grade a submission again from nothing
      description: Staff only. It is built again and every test is run. Its result stands until the new one comes.
      operationId: regrade_submission
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      responses:
        '202':
          description: Queued, unless it awaits its first result
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Requeued'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}/regrade-requests:
    post:
      tags:
      - marking
      summary: Ask staff to look again
      description: 'By its authors: one open request for each assignment.'
      operationId: request_regrade
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Message'
        required: true
      responses:
        '201':
          description: The request
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegradeRequest'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}/results:
    get:
      tags:
      - regrades
      summary: List the results that a submission has had
      description: Staff only.
      operationId: list_earlier_results
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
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
                $ref: '#/components/schemas/List_EarlierResult'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/submissions/{id}/reviews:
    patch:
      tags:
      - marking
      summary: Decide tests that need review, or a flagged bonus
      description: Staff only. The submission is scored again, and its report is `queued` until then.
      operationId: decide_tests
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SubmissionId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reviews'
        required: true
      responses:
        '204':
          description: The decisions are stored
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users:
    get:
      tags:
      - accounts
      summary: Find people
      description: Admins only.
      operationId: list_users
      parameters:
      - name: search
        in: query
        description: Words of a name, username, address or student number, as the account or any course has it.
        required: false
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
          description: By username
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_User'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}:
    delete:
      tags:
      - people
      summary: Erase a person
      description: |-
        Admins only, and it cannot be undone. A partner keeps the work that they shared, and the audit
        log keeps an opaque id.
      operationId: erase_person
      parameters:
      - name: username
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: What was removed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erased'
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/users/{username}/data.zip:
    get:
      tags:
      - people
      summary: Download all that is kept about a person
      description: By that user or an admin. Reports and grades are as the person may see them.
      operationId: download_personal_data
      parameters:
      - name: username
        in: path
        required: true
        schema:
          type: string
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
  /api/v1/users/{username}/reset:
    post:
      tags:
      - accounts
      summary: Make a password reset to hand over
      description: Admins only. The link is shown only in this reply.
      operationId: issue_reset
      parameters:
      - name: username
        in: path
        required: true
        schema:
          type: string
      responses:
        '201':
          description: The link
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedLink'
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
  /metrics:
    get:
      tags:
      - operations
      summary: Read the metrics, for Prometheus
      description: Admins only; a token with the scope `read` will do.
      operationId: metrics
      responses:
        '200':
          description: OpenMetrics text
          content:
            application/openmetrics-text:
              schema:
                type: string
        default:
          description: The request was not carried out; `detail` says why.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      tags:
      - operations
      summary: Answers 200 when this process should be given work
      description: Otherwise 503 with the reason, within two seconds.
      operationId: readiness
      responses:
        '200':
          description: The database takes writes, and the workers take jobs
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
      allOf:
      - $ref: '#/components/schemas/Receipt'
        description: What arrived.
      - type: object
        required:
        - id
        - status
        - submitted_at
        - days_late
        properties:
          attempts_left:
            type:
            - integer
            - 'null'
            format: int64
            description: After this one; null when there is no limit.
          days_late:
            type: integer
            format: int32
            description: How late it is for the sender.
            minimum: 0
          id:
            $ref: '#/components/schemas/SubmissionId'
            description: By which to ask for the report.
          status:
            $ref: '#/components/schemas/Status'
            description: '`queued`, unless this repeats an earlier upload.'
          submitted_at:
            type: string
            format: date-time
            description: When the upload arrived. Lateness comes from this, never from when it is graded.
      description: The receipt for a submission that is stored and queued.
    Account:
      type: object
      description: The caller, and the limits of the token that they came with.
      required:
      - username
      - name
      - is_admin
      - scope
      properties:
        course:
          type:
          - string
          - 'null'
          description: The only course in which the token works.
        email:
          type:
          - string
          - 'null'
          description: Where resets are mailed.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the token stops working.
        is_admin:
          type: boolean
          description: Whether it manages courses and accounts.
        name:
          type: string
          description: The person's name.
        scope:
          type: array
          items:
            $ref: '#/components/schemas/Scope'
          description: What the token allows.
        username:
          type: string
          description: Its name for logging in.
    AccountChange:
      type: object
      description: A change of password or address.
      required:
      - current_password
      properties:
        current_password:
          $ref: '#/components/schemas/Secret'
          description: Asked for, so that a token alone cannot take the account.
        email:
          type:
          - string
          - 'null'
          description: A new address for resets.
        password:
          oneOf:
          - $ref: '#/components/schemas/Secret'
            description: A new password. It ends every other session.
          - type: 'null'
      additionalProperties: false
    AccountState:
      type: string
      description: How far a member has come towards getting in.
      enum:
      - uninvited
      - invited
      - active
      - held
    AnagramList:
      type: object
      required:
      - items
      - next
      - cut_short
      properties:
        cut_short:
          type: boolean
          description: Whether the limit on work ended this page before it was full. `next` goes on from there.
        items:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each anagram's words.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null once the search is complete.
    Annulment:
      type: object
      description: Why work earns nothing.
      required:
      - reason
      properties:
        reason:
          type: string
          description: The student reads it at once.
      additionalProperties: false
    AnsweredRequest:
      type: object
      description: An answer from staff.
      required:
      - assignment
      - submission
      - answer
      - answered_at
      properties:
        answer:
          type: string
          description: Their words.
        answered_at:
          type: string
          format: date-time
          description: When.
        assignment:
          type: string
          description: The assignment's slug.
        submission:
          $ref: '#/components/schemas/SubmissionId'
          description: What it is about.
    Applied:
      type: object
      description: A version that has come into force.
      required:
      - version
      - queued
      properties:
        queued:
          type: integer
          description: Submissions queued to be graded with it. A test that was run before is not run again.
          minimum: 0
        version:
          type: integer
          format: int32
          description: Which.
    AssignmentDetails:
      allOf:
      - $ref: '#/components/schemas/AssignmentSummary'
        description: The same as in the list.
      - type: object
        required:
        - languages
        - statements
        - statement_pdfs
        - statement_files
        - public_tests
        - rubric
        - bonus_groups
        - required_files
        properties:
          bonus:
            oneOf:
            - $ref: '#/components/schemas/BonusScale'
              description: How the bonus is earned.
            - type: 'null'
          bonus_groups:
            type: object
            description: The scale of each group of public tests that gives a bonus.
            additionalProperties:
              type: array
              items:
                $ref: '#/components/schemas/ScoreStep'
            propertyNames:
              type: string
          languages:
            type: array
            items:
              type: string
            description: The languages that it accepts.
          project:
            type:
            - integer
            - 'null'
            format: int32
            description: Which of the projects 0 to 8 it is.
            minimum: 0
          public_tests:
            type: array
            items:
              type: string
            description: The names of the public tests.
          required_files:
            type: array
            items:
              type: string
            description: Names, or patterns with `*`, that an upload must hold.
          rubric:
            type: array
            items:
              $ref: '#/components/schemas/RubricItem'
            description: What staff mark by hand.
          statement_files:
            type: array
            items:
              type: string
            description: The names of its pictures, attachments and PDFs, which `…/statement/{name}` downloads.
          statement_pdfs:
            type: object
            description: The name of the statement's PDF, by language.
            additionalProperties:
              type: string
            propertyNames:
              type: string
          statements:
            type: object
            description: 'The statement in Markdown, by language: `it`, `en`.'
            additionalProperties:
              type: string
            propertyNames:
              type: string
      description: What a student needs to start work.
    AssignmentSummary:
      allOf:
      - $ref: '#/components/schemas/Terms'
        description: Its dates and rules.
      - type: object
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
            description: Full marks for tests and rubric together.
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
      description: An assignment in a list.
    AuditEvent:
      oneOf:
      - type: object
        description: An upload was accepted.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - submitted
      - type: object
        description: A result was stored.
        required:
        - version
        - total
        - kind
        properties:
          kind:
            type: string
            enum:
            - graded
          total:
            type: number
            format: double
            description: The tests' grade plus the bonus.
          version:
            type: integer
            format: int32
            description: Of the assignment.
      - type: object
        description: Staff had a submission, or all of an assignment's, graded again from nothing.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - graded_again
      - type: object
        description: A student picked the submission that counts.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - chosen
      - type: object
        description: An assignment's dates or rules changed.
        required:
        - terms
        - kind
        properties:
          kind:
            type: string
            enum:
            - terms_changed
          terms:
            $ref: '#/components/schemas/Terms'
            description: As they are now.
      - type: object
        description: The course's allowance of late days changed.
        required:
        - days
        - kind
        properties:
          days:
            type: integer
            format: int32
            description: For each student.
          kind:
            type: string
            enum:
            - late_days_changed
      - type: object
        description: An extension was granted, changed or withdrawn.
        required:
        - kind
        properties:
          extension:
            oneOf:
            - $ref: '#/components/schemas/Extension'
              description: Null when withdrawn.
            - type: 'null'
          kind:
            type: string
            enum:
            - extended
      - type: object
        description: An exam sitting was added, moved or removed.
        required:
        - sitting
        - kind
        properties:
          kind:
            type: string
            enum:
            - sitting_changed
          sitting:
            type: string
            description: Its slug.
          starts_at:
            type:
            - string
            - 'null'
            format: date-time
            description: Null when removed.
      - type: object
        description: A student's exam sitting was chosen.
        required:
        - sitting
        - kind
        properties:
          kind:
            type: string
            enum:
            - sitting_chosen
          sitting:
            type: string
            description: Its slug.
      - type: object
        description: A student joined a pair.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - paired
      - type: object
        description: A student's pair ended.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - unpaired
      - type: object
        description: The rubric changed.
        required:
        - items
        - kind
        properties:
          items:
            type: array
            items:
              $ref: '#/components/schemas/RubricItem'
            description: As it is now.
          kind:
            type: string
            enum:
            - rubric_changed
      - type: object
        description: A rubric item was marked.
        required:
        - item
        - kind
        properties:
          item:
            type: string
            description: Its slug.
          kind:
            type: string
            enum:
            - marked
          points:
            type:
            - number
            - 'null'
            format: double
            description: Null when the mark was taken away.
      - type: object
        description: A test that needed review was decided.
        required:
        - test
        - kind
        properties:
          kind:
            type: string
            enum:
            - reviewed
          passed:
            type:
            - boolean
            - 'null'
            description: Null when the decision was withdrawn.
          test:
            type: string
            description: Its name.
      - type: object
        description: A bonus that was withheld for stored answers was given after all.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - bonus_granted
      - type: object
        description: It was refused.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - bonus_refused
      - type: object
        description: That ruling was withdrawn.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - bonus_ruling_withdrawn
      - type: object
        description: A total was set by hand.
        required:
        - total
        - kind
        properties:
          kind:
            type: string
            enum:
            - overridden
          total:
            type: number
            format: double
            description: The new total.
      - type: object
        description: An override was withdrawn.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - override_withdrawn
      - type: object
        description: A student's work was annulled.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - annulled
      - type: object
        description: An annulment was reversed.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - reinstated
      - type: object
        description: A similar pair was found to be no copy.
        required:
        - pair
        - kind
        properties:
          kind:
            type: string
            enum:
            - pair_dismissed
          pair:
            type: integer
            format: int64
            description: Its id.
      - type: object
        description: Work was annulled for a similar pair.
        required:
        - pair
        - kind
        properties:
          kind:
            type: string
            enum:
            - pair_upheld
          pair:
            type: integer
            format: int64
            description: Its id.
      - type: object
        description: A decision was taken off a similar pair.
        required:
        - pair
        - kind
        properties:
          kind:
            type: string
            enum:
            - pair_reopened
          pair:
            type: integer
            format: int64
            description: Its id.
      - type: object
        description: A student asked for another look.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - regrade_requested
      - type: object
        description: Staff answered that request.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - regrade_answered
      - type: object
        description: Students can now see the whole grade.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - released
      - type: object
        description: A release was taken back.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - release_withdrawn
      - type: object
        description: A version of an assignment began to be previewed.
        required:
        - version
        - kind
        properties:
          kind:
            type: string
            enum:
            - version_staged
          version:
            type: integer
            format: int32
            description: Which.
      - type: object
        description: Its preview ended, and it was not applied.
        required:
        - version
        - kind
        properties:
          kind:
            type: string
            enum:
            - version_discarded
          version:
            type: integer
            format: int32
            description: Which.
      - type: object
        description: A version came into force, for the first time or again.
        required:
        - version
        - kind
        properties:
          kind:
            type: string
            enum:
            - version_applied
          version:
            type: integer
            format: int32
            description: Which.
      - type: object
        description: The course's time zone changed, and with it where days of lateness end.
        required:
        - zone
        - kind
        properties:
          kind:
            type: string
            enum:
            - time_zone_changed
          zone:
            type: string
            description: As it is now.
      - type: object
        description: A member's role changed, or they were removed or brought back.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - role_changed
          role:
            oneOf:
            - $ref: '#/components/schemas/Role'
              description: Null when removed.
            - type: 'null'
      - type: object
        description: An instructor confirmed a member's account, or kept it out.
        required:
        - held
        - kind
        properties:
          held:
            type: boolean
            description: False when confirmed.
          kind:
            type: string
            enum:
            - hold_changed
      - type: object
        description: A person's data was erased.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - erased
      description: |-
        What happened. Events are stored for good, so they hold nothing that names a person, and a
        variant is never renamed or removed.
    AuthorStanding:
      allOf:
      - $ref: '#/components/schemas/Standing'
        description: What goes in the gradebook.
      - type: object
        required:
        - max_grade
        - this_submission
        properties:
          max_grade:
            type: number
            format: double
            description: Full marks, bonus aside.
          this_submission:
            $ref: '#/components/schemas/Worth'
            description: What this submission is worth to them.
          username:
            type:
            - string
            - 'null'
            description: The author, unless that is the reader.
      description: An author's grade for the assignment, and one submission's part in it.
    Awaiting:
      type: object
      description: What staff have yet to look at, in the whole course.
      required:
      - requests
      - failures
      - held
      - assignments
      properties:
        assignments:
          type: array
          items:
            $ref: '#/components/schemas/AwaitingDecision'
          description: The assignments in which something is to be decided.
        failures:
          type: integer
          format: int64
          description: Gradings that failed on our side.
        held:
          type: integer
          format: int64
          description: Members who are kept out until their account is confirmed.
        requests:
          type: integer
          format: int64
          description: Regrade requests with no answer.
    AwaitingDecision:
      type: object
      description: What is to be decided in one assignment.
      required:
      - slug
      - reviews
      - similar_pairs
      properties:
        reviews:
          type: integer
          format: int64
          description: Submissions with an undecided test or a flagged bonus.
        similar_pairs:
          type: integer
          format: int64
          description: Undecided pairs that are at least half alike.
        slug:
          type: string
          description: Its name in addresses.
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
          description: Whether it depends on a secret harness or gate, so that an embargo hides it.
        student_messages:
          type:
          - string
          - 'null'
          description: What the student reads in their place, when they may quote the harness.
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
    Card:
      type: string
      description: A rank (A, 2-10, J, Q, K) and a suit (C, D, H, S).
      examples:
      - 10H
    Change:
      type: object
      description: A student whose total would change.
      required:
      - username
      - name
      properties:
        after:
          type:
          - number
          - 'null'
          format: double
          description: Their total with the staged version.
        before:
          type:
          - number
          - 'null'
          format: double
          description: Their total now.
        elsewhere:
          type: number
          format: double
          description: What their other assignments would gain or lose, as late days move.
        name:
          type: string
          description: Their name on the roster.
        username:
          type: string
          description: Who.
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
    CheckStatus:
      type: string
      description: How far a comparison is.
      enum:
      - queued
      - running
      - finished
      - failed
    Classmate:
      type: object
      description: The other student.
      required:
      - username
      properties:
        username:
          type: string
          description: Their username.
      additionalProperties: false
    Cluster:
      type: object
      description: Works that chains of close pairs connect.
      required:
      - members
      - pairs
      - highest
      properties:
        highest:
          type: number
          format: double
          description: The score of the first of them.
        members:
          type: array
          items:
            $ref: '#/components/schemas/SimilaritySide'
          description: Three or more.
        pairs:
          type: array
          items:
            type: integer
            format: int64
          description: The ids of its pairs, the highest first.
    Comment:
      type: object
      description: A comment on a line.
      required:
      - id
      - file
      - line
      - text
      - author
      - created_at
      properties:
        author:
          type: string
          description: The name of who wrote it.
        created_at:
          type: string
          format: date-time
          description: When.
        file:
          type: string
          description: The file.
        id:
          type: integer
          format: int64
          description: By which to remove it.
        line:
          type: integer
          format: int32
          description: Counted from 1.
        text:
          type: string
          description: Plain text.
    ComparedFile:
      type: object
      description: A file that was compared.
      required:
      - name
      - text
      properties:
        name:
          type: string
          description: Its name in the submission.
        text:
          type: string
          description: Its text, with LF for every line end.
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
    Counting:
      type: string
      description: Which of a student's submissions counts.
      enum:
      - last
      - best
      - chosen
    CourseChange:
      type: object
      description: New settings. What is left out stays as it is.
      properties:
        refresh_schedule:
          type:
          - string
          - 'null'
          description: When results are refreshed, as five cron fields in that zone.
        route_projects:
          type:
          - boolean
          - 'null'
          description: Lets a student hand in only the project of their own name, or of their partner's.
        time_zone:
          type:
          - string
          - 'null'
          description: An IANA zone. Dates that are already set keep their instant.
          example: Europe/Rome
        title:
          type:
          - string
          - 'null'
          description: Its name for people.
      additionalProperties: false
    CourseSummary:
      type: object
      description: A course, as one of its members sees it.
      required:
      - slug
      - title
      - role
      - held
      - time_zone
      - refresh_schedule
      - next_refresh_at
      - route_projects
      properties:
        archived_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Since when it has been read-only.
        held:
          type: boolean
          description: Whether the caller must wait for an instructor to confirm their account.
        next_refresh_at:
          type: string
          format: date-time
          description: When its results are next brought up to date.
        refresh_schedule:
          type: string
          description: When results are refreshed, as five cron fields in that zone.
        role:
          $ref: '#/components/schemas/Role'
          description: The caller's role in it.
        route_projects:
          type: boolean
          description: Whether a student may hand in only the project of their own name, or of their partner's.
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
    Dashboard:
      type: object
      description: One assignment across the class, from the submissions that count. A pair is two students.
      required:
      - enrolled
      - submitted
      - passing
      - late
      - unmarked
      - missing
      - totals
      - tests
      - timeline
      - instructions
      - groups
      properties:
        enrolled:
          type: integer
          description: Students on the roster.
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/FailureGroup'
          description: The 8 largest groups of students who fail exactly the same tests.
        instructions:
          type: array
          items:
            $ref: '#/components/schemas/InstructionBand'
          description: The histogram of instructions on the public tests, where the bonus counts them.
        late:
          type: integer
          description: Those whose work is late.
          minimum: 0
        mean:
          type:
          - number
          - 'null'
          format: double
          description: Of the totals that there are.
        median:
          type:
          - number
          - 'null'
          format: double
          description: Likewise.
        missing:
          type: array
          items:
            type: string
          description: The usernames of the first 12 who have not submitted.
        passing:
          type: integer
          description: Those who pass every test.
          minimum: 0
        submitted:
          type: integer
          description: Those who have submitted.
          minimum: 0
        tests:
          type: array
          items:
            $ref: '#/components/schemas/TestRate'
          description: Each test, the most failed first.
        timeline:
          type: array
          items:
            $ref: '#/components/schemas/Period'
          description: Uploads over time, up to the deadline.
        totals:
          type: array
          items:
            $ref: '#/components/schemas/TotalBand'
          description: The histogram of totals.
        unmarked:
          type: integer
          description: Those whose work awaits marks by hand.
          minimum: 0
    DashboardStudent:
      type: object
      description: One student, and the work of theirs that counts.
      required:
      - username
      - name
      - standing
      properties:
        failed_tests:
          type:
          - integer
          - 'null'
          description: How many tests they fail; null without a result.
          minimum: 0
        instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: On the public tests, once those pass, where the bonus counts them.
          minimum: 0
        name:
          type: string
          description: Their name, as the course has it.
        standing:
          $ref: '#/components/schemas/Standing'
          description: Their grade.
        username:
          type: string
          description: Their account.
    Deadline:
      type: object
      description: One student's own dates, after their exam sitting and any extension.
      required:
      - needs_sitting
      properties:
        closes_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Work that arrives after this is refused, or does not count.
        due_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Work that arrives after this is late.
        needs_sitting:
          type: boolean
          description: The dates depend on an exam sitting that is not chosen yet.
    Deal:
      type: object
      description: All 52 cards, each once, laid out for a game.
      required:
      - stock
      - piles
      properties:
        piles:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: The piles of 1 to 7 cards, the face-up card last.
        stock:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The 24 stock cards, first drawn first.
    DealList:
      type: object
      required:
      - items
      - next
      - cut_short
      - skipped
      properties:
        cut_short:
          type: boolean
          description: Whether the limit on work ended this page early. `next` goes on from there.
        items:
          type: array
          items:
            $ref: '#/components/schemas/WinnableDeal'
          description: In the order of their seeds.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
        skipped:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: Seeds whose unbiased deal was too hard to find within the limits.
    DealMode:
      type: string
      description: Which winnable deals may be served.
      enum:
      - fast
      - unbiased
    DealReply:
      oneOf:
      - $ref: '#/components/schemas/WinnableDeal'
      - $ref: '#/components/schemas/DealList'
    DealVerdict:
      type: string
      description: Whether a deal can be won.
      enum:
      - winnable
      - unwinnable
      - undecided
    Decision:
      type: object
      description: What the solver found out about a deal.
      required:
      - verdict
      - nodes
      properties:
        difficulty:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            For a winnable deal: 0 when the solver's first choices win; each step up doubles the
            dead ends that it met.
          minimum: 0
        nodes:
          type: integer
          format: int64
          description: How many positions the search opened.
          minimum: 0
        solution:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Move'
          description: The winning moves of a winnable deal, else null.
        stopped:
          oneOf:
          - $ref: '#/components/schemas/SearchStop'
            description: Why an undecided search ended, else null.
          - type: 'null'
        verdict:
          $ref: '#/components/schemas/DealVerdict'
          description: Whether the deal can be won.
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
        match:
          oneOf:
          - $ref: '#/components/schemas/Match'
            description: The games of a match and the replay of one, whether or not it fails. Never on a secret test.
          - type: 'null'
          default: null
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
    EarlierCourses:
      type: object
      description: Each assignment is compared with the one of the same slug in these courses.
      required:
      - courses
      properties:
        courses:
          type: array
          items:
            type: string
          description: Their slugs.
      additionalProperties: false
    EarlierResult:
      type: object
      description: A result that a submission has, or once had.
      required:
      - version
      - graded_at
      - grade
      - bonus
      - in_force
      properties:
        bonus:
          type: number
          format: double
          description: The points for efficiency.
        grade:
          type: number
          format: double
          description: The points for tests.
        graded_at:
          type: string
          format: date-time
          description: When it was stored.
        in_force:
          type: boolean
          description: Whether it is the submission's result now.
        version:
          type: integer
          format: int32
          description: The assignment version that gave it.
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
    EmbargoedReport:
      type: object
      description: A student's view while secret results are hidden.
      required:
      - tests
      properties:
        builds:
          type: array
          items:
            $ref: '#/components/schemas/StudentBuild'
          description: Errors and warnings of the compiler or assembler.
        explanation:
          oneOf:
          - $ref: '#/components/schemas/StudentExplanation'
            description: A failing input that was found. Only past the daily bound, and never under an embargo.
          - type: 'null'
        selection:
          oneOf:
          - $ref: '#/components/schemas/Selection'
            description: Which files were the program.
          - type: 'null'
        tests:
          type: array
          items:
            $ref: '#/components/schemas/EmbargoedTest'
          description: Every test, the public ones first.
    EmbargoedTest:
      oneOf:
      - $ref: '#/components/schemas/PublicTest'
        description: A public test.
      - type: object
        description: A secret test, or a public one that runs only if some secret test passes.
        required:
        - name
        - secret
        properties:
          name:
            type: string
            description: Its name, neutral if it is secret.
          secret:
            type: boolean
            description: Whether it is secret.
          verdict:
            oneOf:
            - $ref: '#/components/schemas/Verdict'
              description: Always null.
            - type: 'null'
      description: One test of an [`EmbargoedReport`].
    Erased:
      type: object
      description: What an erasure did.
      required:
      - opaque_id
      - deleted_submissions
      - shared_submissions
      properties:
        deleted_submissions:
          type: integer
          description: Submissions that were theirs alone, and are gone.
          minimum: 0
        opaque_id:
          type: string
          description: What stands for the person in the audit log from now on.
        shared_submissions:
          type: integer
          description: Submissions that a partner keeps.
          minimum: 0
    Exclusion:
      type: string
      description: Why a file was set aside.
      enum:
      - tool_output
      - handout
      - document
      - replaced
      - starter
      - own_test
      - old_copy
      - other_language
      - broken
      - unused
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
            description: The same as the report's own `stored_answers`.
          - type: 'null'
          default: null
    Exported:
      type: object
      description: Invitations to hand over.
      required:
      - links
      - skipped
      properties:
        links:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: By username.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedInvitee'
          description: Who gets none.
    Extension:
      type: object
      description: More time or more attempts for one student.
      required:
      - extra_attempts
      properties:
        closes_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Their close, where it is later than the usual one and than their due time.
        due_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Their due time, where it is later than the usual one.
        extra_attempts:
          type: integer
          format: int32
          description: Added to the assignment's limit.
    ExtraCredit:
      type: object
      description: |-
        The bonus from groups of public tests that the grade does not count. It holds nothing of a
        secret test but whether all passed.
      required:
      - groups
      - withheld
      properties:
        groups:
          type: array
          items:
            $ref: '#/components/schemas/GroupBonus'
          description: Their points add up.
        withheld:
          type: boolean
          description: |-
            Whether none of it is given, because a test outside these groups did not pass in full,
            or for the report's own `withheld`.
    Failure:
      type: object
      description: A submission that has no result, or no current one, through no fault of its own.
      required:
      - id
      - assignment
      - username
      - submitted_at
      - cause
      properties:
        assignment:
          type: string
          description: Its assignment.
        cause:
          type: string
          description: What went wrong.
        id:
          $ref: '#/components/schemas/SubmissionId'
          description: The submission.
        submitted_at:
          type: string
          format: date-time
          description: When it arrived.
        username:
          type: string
          description: Who sent it.
    FailureGroup:
      type: object
      description: Students who fail the same tests, and so may share a mistake.
      required:
      - students
      - example
      - tests
      properties:
        example:
          type: string
          description: One of them, for `fails_like`.
        students:
          type: integer
          description: How many they are.
          minimum: 0
        tests:
          type: array
          items:
            type: string
          description: The tests.
    FolderOutcome:
      type: object
      description: What became of one folder. It has either a submission or a problem.
      required:
      - name
      - late
      properties:
        late:
          type: boolean
          description: Whether Canvas marked it as late. Pagella takes nothing off for that.
        name:
          type: string
          description: The name on the folder.
        participant:
          type:
          - integer
          - 'null'
          format: int64
          description: Moodle's number on the folder, or the student's id in Canvas.
          minimum: 0
        problem:
          type:
          - string
          - 'null'
          description: Why it was left out.
        submission:
          oneOf:
          - $ref: '#/components/schemas/SubmissionId'
            description: The new submission, or the one that was already made of the same files.
          - type: 'null'
        username:
          type:
          - string
          - 'null'
          description: The student whose it is.
    Forbidden:
      oneOf:
      - type: object
        description: Starting a process.
        required:
        - what
        properties:
          what:
            type: string
            enum:
            - process
      - type: object
        description: Using the network.
        required:
        - what
        properties:
          what:
            type: string
            enum:
            - network
      - type: object
        description: Signalling or tracing another process.
        required:
        - what
        properties:
          what:
            type: string
            enum:
            - signal
      - type: object
        description: Reading a file outside its folder.
        required:
        - path
        - what
        properties:
          path:
            type: string
            description: The file.
          what:
            type: string
            enum:
            - read
      - type: object
        description: Making or changing a file outside its folder.
        required:
        - path
        - what
        properties:
          path:
            type: string
            description: The file.
          what:
            type: string
            enum:
            - write
      - type: object
        description: Another system call.
        required:
        - name
        - what
        properties:
          name:
            type: string
            description: Its name, or else its number.
          what:
            type: string
            enum:
            - call
      description: Something that the sandbox did not let a program do.
    GradeLine:
      allOf:
      - $ref: '#/components/schemas/GradeReason'
        description: Why.
      - type: object
        required:
        - text
        - points
        properties:
          points:
            type: number
            format: double
            description: What it adds, or takes away.
          text:
            type: string
            description: The same in English.
      description: One step toward a total. A standing's lines add up to it.
    GradeReason:
      oneOf:
      - type: object
        description: The tests that passed.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - tests
      - type: object
        description: The bonus.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - bonus
      - type: object
        description: A rubric item.
        required:
        - item
        - title
        - max_points
        - kind
        properties:
          comment:
            type:
            - string
            - 'null'
            description: What the marker wrote.
          item:
            type: string
            description: Its slug.
          kind:
            type: string
            enum:
            - mark
          max_points:
            type: number
            format: double
            description: What it can earn.
          title:
            type: string
            description: Its name for people.
      - type: object
        description: Lateness that the student's allowance covers.
        required:
        - days
        - kind
        properties:
          days:
            type: integer
            format: int32
            description: How many were spent.
            minimum: 0
          kind:
            type: string
            enum:
            - late_days
      - type: object
        description: Lateness beyond the allowance.
        required:
        - days
        - percent
        - kind
        properties:
          days:
            type: integer
            format: int32
            description: How many days.
            minimum: 0
          kind:
            type: string
            enum:
            - late_penalty
          percent:
            type: number
            format: double
            description: The share of the points that is lost.
      - type: object
        description: Everything arrived after this student's close.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - after_close
      - type: object
        description: An instructor set the total.
        required:
        - reason
        - kind
        properties:
          kind:
            type: string
            enum:
            - override
          reason:
            type: string
            description: Why.
      - type: object
        description: An instructor annulled the work.
        required:
        - reason
        - kind
        properties:
          kind:
            type: string
            enum:
            - annulment
          reason:
            type: string
            description: Why.
      description: Why points are added or taken away.
    GroupBonus:
      type: object
      description: What one group reached on its scale.
      required:
      - name
      - percent
      - points
      - scale
      properties:
        name:
          type: string
          description: The group's name.
        next_step:
          oneOf:
          - $ref: '#/components/schemas/ScoreStep'
            description: The nearest step that would earn more.
          - type: 'null'
        percent:
          type: number
          format: double
          description: |-
            The mean over its tests, to two places. A match scores the share of its games won, a draw
            being half a win. A failed test scores 0.
        points:
          type: number
          format: double
          description: Of the best step that it reaches, even when withheld.
        scale:
          type: array
          items:
            $ref: '#/components/schemas/ScoreStep'
          description: The group's scale.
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
    HiddenBy:
      type: string
      description: Why students do not see a submission's secret results yet.
      enum:
      - refresh
      - release
      - daily_bound
    IllegalMove:
      type: object
      description: A move that breaks a rule.
      required:
      - number
      - move
      - reason
      properties:
        move:
          $ref: '#/components/schemas/Move'
          description: The move itself.
        number:
          type: integer
          description: Its place in the solution, counted from 1.
          minimum: 0
        reason:
          type: string
          description: The rule that it breaks.
    Imported:
      type: object
      description: What an import did, or would do.
      required:
      - dry_run
      - added
      - updated
      - unchanged
      - held
      - changes
      - absent
      - notes
      properties:
        absent:
          type: array
          items:
            type: string
          description: Students whom the file does not list. They stay enrolled.
        added:
          type: integer
          description: People newly enrolled.
          minimum: 0
        changes:
          type: array
          items:
            $ref: '#/components/schemas/RosterChange'
          description: Those added and updated, in the file's order.
        dry_run:
          type: boolean
          description: True if nothing was stored.
        held:
          type: integer
          description: People in the file whose account must be confirmed before it can enter the course.
          minimum: 0
        notes:
          type: array
          items:
            type: string
          description: How the file was understood.
        unchanged:
          type: integer
          description: Members who were already as the file has them.
          minimum: 0
        updated:
          type: integer
          description: Members of whom something changed.
          minimum: 0
    ImportedArchive:
      type: object
      description: What became of an archive.
      required:
      - folders
      properties:
        folders:
          type: array
          items:
            $ref: '#/components/schemas/FolderOutcome'
          description: By name.
    InstructionBand:
      type: object
      description: The students whose count of instructions lies in a range.
      required:
      - from
      - students
      properties:
        below:
          type:
          - integer
          - 'null'
          format: int64
          description: Where the next begins; null for the last.
          minimum: 0
        from:
          type: integer
          format: int64
          description: The lowest count in it.
          minimum: 0
        students:
          type: integer
          description: How many.
          minimum: 0
    Invitation:
      allOf:
      - $ref: '#/components/schemas/IssuedLink'
        description: The link.
      - type: object
        required:
        - name
        properties:
          email:
            type:
            - string
            - 'null'
            description: Their address, as this course has it.
          name:
            type: string
            description: Their name, as this course has it.
      description: A link, and whom to give it to.
    InvitationToPair:
      type: object
      description: A classmate's invitation.
      required:
      - assignment
      - username
      - name
      properties:
        assignment:
          type: string
          description: The assignment's slug.
        name:
          type: string
          description: Their name.
        username:
          type: string
          description: Who invites.
    Invitees:
      type: object
      description: Whom to invite.
      properties:
        usernames:
          type:
          - array
          - 'null'
          items:
            type: string
          description: |-
            These members, whose earlier invitations stop working. By default, every member who
            cannot get in yet, and has no invitation of this kind that still works.
      additionalProperties: false
    IssuedLink:
      type: object
      description: A link to hand over, the only time that it is shown.
      required:
      - username
      - link
      - expires_at
      properties:
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
        link:
          $ref: '#/components/schemas/Secret'
          description: The page to open. The API takes its last part.
        username:
          type: string
          description: Whose password it sets.
    IssuedToken:
      type: object
      description: A token, the only time that it is shown.
      required:
      - id
      - token
      properties:
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it stops working.
        id:
          type: string
          format: uuid
          description: By which to revoke it.
        token:
          $ref: '#/components/schemas/Secret'
          description: 'Send it as `Authorization: Bearer TOKEN`.'
    Join:
      type: object
      required:
      - code
      properties:
        code:
          $ref: '#/components/schemas/Secret'
          description: The course's join code.
      additionalProperties: false
    JoinCode:
      type: object
      description: A course's join code.
      required:
      - code
      properties:
        code:
          type:
          - string
          - 'null'
          description: Null while joining is off.
          example: 7KQ2-M9XD-4RTA
    KnownSource:
      type: object
      description: A solution that every submission is compared with.
      required:
      - id
      - name
      - added_at
      properties:
        added_at:
          type: string
          format: date-time
          description: When it was added.
        id:
          type: integer
          format: int64
          description: Its number in addresses.
        name:
          type: string
          description: What staff call it, such as where they found it.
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
    Language:
      type: string
      description: A language that submissions may be written in.
      enum:
      - mips
      - c
      - cpp
      - python
      - java
    LateDays:
      type: object
      description: Days of lateness that each student may spend over the whole course, with no penalty.
      required:
      - days
      properties:
        days:
          type: integer
          format: int32
          description: They are spent by themselves, in the order in which assignments fall due.
          minimum: 0
      additionalProperties: false
    LeftOut:
      type: object
      description: Something that is not compared.
      required:
      - reason
      properties:
        file:
          type:
          - string
          - 'null'
          description: The file, or none for the whole submission.
        reason:
          $ref: '#/components/schemas/Omission'
          description: Why.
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
    Lines:
      type: object
      description: Lines of a file, counted from 1.
      required:
      - file
      - first
      - last
      properties:
        file:
          type: string
          description: Its name in the submission.
        first:
          type: integer
          format: int32
          description: The first line.
          minimum: 0
        last:
          type: integer
          format: int32
          description: The last line.
          minimum: 0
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
            allOf:
            - $ref: '#/components/schemas/Terms'
              description: Its dates and rules.
            - type: object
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
                  description: Full marks for tests and rubric together.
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
            description: An assignment in a list.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Cluster:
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
            description: Works that chains of close pairs connect.
            required:
            - members
            - pairs
            - highest
            properties:
              highest:
                type: number
                format: double
                description: The score of the first of them.
              members:
                type: array
                items:
                  $ref: '#/components/schemas/SimilaritySide'
                description: Three or more.
              pairs:
                type: array
                items:
                  type: integer
                  format: int64
                description: The ids of its pairs, the highest first.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Comment:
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
            description: A comment on a line.
            required:
            - id
            - file
            - line
            - text
            - author
            - created_at
            properties:
              author:
                type: string
                description: The name of who wrote it.
              created_at:
                type: string
                format: date-time
                description: When.
              file:
                type: string
                description: The file.
              id:
                type: integer
                format: int64
                description: By which to remove it.
              line:
                type: integer
                format: int32
                description: Counted from 1.
              text:
                type: string
                description: Plain text.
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
            - held
            - time_zone
            - refresh_schedule
            - next_refresh_at
            - route_projects
            properties:
              archived_at:
                type:
                - string
                - 'null'
                format: date-time
                description: Since when it has been read-only.
              held:
                type: boolean
                description: Whether the caller must wait for an instructor to confirm their account.
              next_refresh_at:
                type: string
                format: date-time
                description: When its results are next brought up to date.
              refresh_schedule:
                type: string
                description: When results are refreshed, as five cron fields in that zone.
              role:
                $ref: '#/components/schemas/Role'
                description: The caller's role in it.
              route_projects:
                type: boolean
                description: Whether a student may hand in only the project of their own name, or of their partner's.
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
    List_DashboardStudent:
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
            description: One student, and the work of theirs that counts.
            required:
            - username
            - name
            - standing
            properties:
              failed_tests:
                type:
                - integer
                - 'null'
                description: How many tests they fail; null without a result.
                minimum: 0
              instructions:
                type:
                - integer
                - 'null'
                format: int64
                description: On the public tests, once those pass, where the bonus counts them.
                minimum: 0
              name:
                type: string
                description: Their name, as the course has it.
              standing:
                $ref: '#/components/schemas/Standing'
                description: Their grade.
              username:
                type: string
                description: Their account.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_EarlierResult:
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
            description: A result that a submission has, or once had.
            required:
            - version
            - graded_at
            - grade
            - bonus
            - in_force
            properties:
              bonus:
                type: number
                format: double
                description: The points for efficiency.
              grade:
                type: number
                format: double
                description: The points for tests.
              graded_at:
                type: string
                format: date-time
                description: When it was stored.
              in_force:
                type: boolean
                description: Whether it is the submission's result now.
              version:
                type: integer
                format: int32
                description: The assignment version that gave it.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Failure:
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
            description: A submission that has no result, or no current one, through no fault of its own.
            required:
            - id
            - assignment
            - username
            - submitted_at
            - cause
            properties:
              assignment:
                type: string
                description: Its assignment.
              cause:
                type: string
                description: What went wrong.
              id:
                $ref: '#/components/schemas/SubmissionId'
                description: The submission.
              submitted_at:
                type: string
                format: date-time
                description: When it arrived.
              username:
                type: string
                description: Who sent it.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_KnownSource:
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
            description: A solution that every submission is compared with.
            required:
            - id
            - name
            - added_at
            properties:
              added_at:
                type: string
                format: date-time
                description: When it was added.
              id:
                type: integer
                format: int64
                description: Its number in addresses.
              name:
                type: string
                description: What staff call it, such as where they found it.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Logged:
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
            description: An entry of the audit log.
            required:
            - id
            - at
            - event
            properties:
              actor:
                type:
                - string
                - 'null'
                description: Who did it; null for Pagella itself.
              actor_name:
                type:
                - string
                - 'null'
                description: Their name in the course, while they are a member.
              assignment:
                type:
                - string
                - 'null'
                description: The assignment that it concerns.
              at:
                type: string
                format: date-time
                description: When.
              event:
                $ref: '#/components/schemas/AuditEvent'
                description: What happened.
              id:
                type: integer
                format: int64
                description: Rises with each entry.
              note:
                type:
                - string
                - 'null'
                description: The reason or comment that was given.
              student:
                type:
                - string
                - 'null'
                description: The student whom it concerns.
              student_name:
                type:
                - string
                - 'null'
                description: Their name in the course, while they are a member.
              submission:
                type:
                - string
                - 'null'
                format: uuid
                description: The submission that it concerns.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_MemberDetails:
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
            description: All that a course knows about a member.
            required:
            - username
            - name
            - role
            - account
            - invited
            - listed
            - ids
            properties:
              account:
                $ref: '#/components/schemas/AccountState'
                description: Whether they can get in.
              email:
                type:
                - string
                - 'null'
                description: Their address, as this course has it.
              ids:
                $ref: '#/components/schemas/OutsideIds'
                description: What other systems know them by.
              invited:
                type: boolean
                description: Whether they have an invitation that works, handed over or accepted by the mail server.
              listed:
                type: boolean
                description: False if they came with the join code, and no roster has named them since.
              mail:
                oneOf:
                - $ref: '#/components/schemas/MailState'
                  description: What became of the invitation that was last mailed to them.
                - type: 'null'
              mail_failure:
                type:
                - string
                - 'null'
                description: Why that letter has not left.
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
    List_Notice:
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
            description: A notice.
            required:
            - id
            - title
            - body
            - html
            - pinned
            - author
            - posted_at
            properties:
              assignment:
                type:
                - string
                - 'null'
                description: The slug of the assignment that it is about; null for the whole course.
              author:
                type: string
                description: The name of who posted it.
              body:
                type: string
                description: Its text, as Markdown.
              edited_at:
                type:
                - string
                - 'null'
                format: date-time
                description: When its title or text last changed.
              html:
                type: string
                description: The same as HTML that is safe to put in a page.
              id:
                type: integer
                format: int64
                description: By which to edit or delete it.
              pinned:
                type: boolean
                description: Whether it comes before the others.
              posted_at:
                type: string
                format: date-time
                description: When it was posted.
              title:
                type: string
                description: Its heading, as plain text.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Omitted:
      type: object
      description: One page of a list.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/LeftOut'
              description: What, and why.
            - type: object
              required:
              - submission
              - authors
              properties:
                authors:
                  type: array
                  items:
                    $ref: '#/components/schemas/SimilarityAuthor'
                  description: Whose it is.
                submission:
                  $ref: '#/components/schemas/SubmissionId'
                  description: The submission.
            description: A file or a submission that was not compared.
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
    List_Refresh:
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
            description: One refresh of a course.
            required:
            - id
            - status
            - scheduled
            - started_at
            - queued
            properties:
              failure:
                type:
                - string
                - 'null'
                description: What went wrong.
              finished_at:
                type:
                - string
                - 'null'
                format: date-time
                description: When it ended.
              id:
                type: integer
                format: int64
                description: By which to ask how it goes.
              queued:
                type: integer
                format: int64
                description: Submissions queued to be graded again.
              scheduled:
                type: boolean
                description: Whether the schedule started it, and not a request.
              started_at:
                type: string
                format: date-time
                description: When it began.
              status:
                $ref: '#/components/schemas/RefreshStatus'
                description: How far it has come.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_RegradeRequest:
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
            description: A request that was made.
            required:
            - id
            - assignment
            - username
            - submission
            - message
            - asked_at
            properties:
              answer:
                type:
                - string
                - 'null'
                description: Null while it is open.
              answered_at:
                type:
                - string
                - 'null'
                format: date-time
                description: Null while it is open.
              asked_at:
                type: string
                format: date-time
                description: When.
              assignment:
                type: string
                description: The assignment's slug.
              id:
                type: integer
                format: int64
                description: By which to answer it.
              message:
                type: string
                description: Their words.
              submission:
                $ref: '#/components/schemas/SubmissionId'
                description: About what.
              username:
                type: string
                description: Who asks.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_SimilarPair:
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
            description: A submission, and what it resembles.
            required:
            - id
            - score
            - a
            - b
            - is_evidence
            properties:
              a:
                $ref: '#/components/schemas/SimilaritySide'
                description: A submission of this course.
              b:
                $ref: '#/components/schemas/SimilaritySide'
                description: The other side.
              decided_at:
                type:
                - string
                - 'null'
                format: date-time
                description: When.
              decision:
                oneOf:
                - $ref: '#/components/schemas/PairDecision'
                  description: What staff decided; null while they have not.
                - type: 'null'
              id:
                type: integer
                format: int64
                description: It stays the same from one comparison to the next.
              is_evidence:
                type: boolean
                description: Work was annulled for it, so comparisons leave it as it is, even once it is reopened.
              reason:
                type:
                - string
                - 'null'
                description: Why.
              score:
                type: number
                format: double
                description: From 0 to 1.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Sitting:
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
            description: An exam sitting.
            required:
            - slug
            - starts_at
            - chosen
            - overdue
            properties:
              chosen:
                type: boolean
                description: Whether the caller chose it.
              overdue:
                type: array
                items:
                  type: string
                description: The titles of the assignments that, with this sitting, would be past their due time already.
              slug:
                type: string
                description: Its name in addresses.
              starts_at:
                type: string
                format: date-time
                description: When it starts.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_StudentGrades:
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
            description: One student's grades.
            required:
            - username
            - name
            - late_days_left
            - standings
            properties:
              email:
                type:
                - string
                - 'null'
                description: Their address, as the course has it.
              late_days_left:
                type: integer
                format: int32
                description: What is left of their allowance.
                minimum: 0
              name:
                type: string
                description: Their name, as the course has it.
              standings:
                type: array
                items:
                  $ref: '#/components/schemas/Standing'
                description: One for each assignment.
              username:
                type: string
                description: Their name for logging in.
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
                description: Null before the first result, and while it is hidden.
              grade:
                type:
                - number
                - 'null'
                format: double
                description: Null before the first result, and while it is hidden.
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
                description: The grade plus the bonus, before any penalty, mark or ruling.
              username:
                type: string
                description: Who sent it.
              worth:
                oneOf:
                - $ref: '#/components/schemas/Worth'
                  description: What it is worth to the student whose list this is, or else to its sender.
                - type: 'null'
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
            - scope
            - created_at
            properties:
              course:
                type:
                - string
                - 'null'
                description: The only course in which it works.
              created_at:
                type: string
                format: date-time
                description: When it was made.
              expires_at:
                type:
                - string
                - 'null'
                format: date-time
                description: When it stops working.
              id:
                type: string
                format: uuid
                description: By which to revoke it.
              label:
                type: string
                description: What it is for.
              scope:
                type: array
                items:
                  $ref: '#/components/schemas/Scope'
                description: What it allows.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Undecided:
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
            description: A submission that waits for a decision.
            required:
            - submission
            - username
            - tests
            properties:
              bonus:
                type: boolean
                description: Present when its bonus is withheld, because the program seems to hold stored answers.
              submission:
                $ref: '#/components/schemas/SubmissionId'
                description: The submission.
              tests:
                type: array
                items:
                  type: string
                description: The names of its tests that are `needs_review`.
              username:
                type: string
                description: Who sent it.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_User:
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
            description: An account, with enough to tell namesakes apart.
            required:
            - username
            - name
            - courses
            properties:
              courses:
                type: array
                items:
                  type: string
                description: The slugs of the courses that list it.
              email:
                type:
                - string
                - 'null'
                description: Where resets are mailed.
              name:
                type: string
                description: The person's name.
              username:
                type: string
                description: Its name for logging in.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    List_Version:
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
            description: One version of an assignment.
            required:
            - version
            - title
            - max_grade
            - max_bonus
            - created_at
            - in_force
            - staged
            properties:
              created_at:
                type: string
                format: date-time
                description: When it was uploaded.
              in_force:
                type: boolean
                description: Whether submissions are graded with it.
              max_bonus:
                type: number
                format: double
                description: The most that the bonus adds.
              max_grade:
                type: number
                format: double
                description: The grade for passing every test.
              staged:
                type: boolean
                description: Whether it is being previewed.
              title:
                type: string
                description: The assignment's title in it.
              version:
                type: integer
                format: int32
                description: Counted from 1.
          description: This page's items.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
    Logged:
      type: object
      description: An entry of the audit log.
      required:
      - id
      - at
      - event
      properties:
        actor:
          type:
          - string
          - 'null'
          description: Who did it; null for Pagella itself.
        actor_name:
          type:
          - string
          - 'null'
          description: Their name in the course, while they are a member.
        assignment:
          type:
          - string
          - 'null'
          description: The assignment that it concerns.
        at:
          type: string
          format: date-time
          description: When.
        event:
          $ref: '#/components/schemas/AuditEvent'
          description: What happened.
        id:
          type: integer
          format: int64
          description: Rises with each entry.
        note:
          type:
          - string
          - 'null'
          description: The reason or comment that was given.
        student:
          type:
          - string
          - 'null'
          description: The student whom it concerns.
        student_name:
          type:
          - string
          - 'null'
          description: Their name in the course, while they are a member.
        submission:
          type:
          - string
          - 'null'
          format: uuid
          description: The submission that it concerns.
    Login:
      type: object
      description: What to log in with.
      required:
      - username
      - password
      properties:
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'When the session ends: in 180 days by default.'
        password:
          $ref: '#/components/schemas/Secret'
          description: The account's password.
        username:
          type: string
          description: In any case.
          example: demo-student
      additionalProperties: false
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
    MailState:
      type: string
      description: How far a letter has come.
      enum:
      - waiting
      - sent
      - refused
    Mailed:
      type: object
      description: Who is being mailed an invitation.
      required:
      - invited
      - skipped
      properties:
        invited:
          type: array
          items:
            type: string
          description: Their usernames. The list of members tells what became of each letter.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedInvitee'
          description: Who is not.
    Marks:
      type: object
      description: Marks by rubric item. An item that is left out stays, and null takes its mark away.
      additionalProperties:
        $ref: '#/components/schemas/NewMark'
      propertyNames:
        type: string
      example:
        report:
          comment: Clear, but short.
          points: 2.5
    Match:
      type: object
      description: How a program's match against one of our opponents went.
      required:
      - opponent
      - seat
      - won
      - drawn
      - lost
      - replay
      properties:
        drawn:
          type: integer
          format: int32
          description: Games that neither won.
          minimum: 0
        lost:
          type: integer
          format: int32
          description: Games that it lost, or forfeited by an illegal move or by silence.
          minimum: 0
        opponent:
          type: string
          description: '`random`, `simple` or `strong`.'
        replay:
          $ref: '#/components/schemas/Replay'
          description: The game that ended the match early, else the first that was lost, else the first.
        seat:
          type: integer
          format: int32
          description: 'The program''s seat: 1, who starts, or 2.'
          minimum: 0
        won:
          type: integer
          format: int32
          description: Games that the program won.
          minimum: 0
    MemberChange:
      type: object
      description: A change to a member. What is left out stays as it is.
      properties:
        held:
          type:
          - boolean
          - 'null'
          description: False confirms that the account is in the right hands; true keeps it out.
        role:
          oneOf:
          - $ref: '#/components/schemas/Role'
            description: Their new place in the course.
          - type: 'null'
      additionalProperties: false
    MemberDetails:
      type: object
      description: All that a course knows about a member.
      required:
      - username
      - name
      - role
      - account
      - invited
      - listed
      - ids
      properties:
        account:
          $ref: '#/components/schemas/AccountState'
          description: Whether they can get in.
        email:
          type:
          - string
          - 'null'
          description: Their address, as this course has it.
        ids:
          $ref: '#/components/schemas/OutsideIds'
          description: What other systems know them by.
        invited:
          type: boolean
          description: Whether they have an invitation that works, handed over or accepted by the mail server.
        listed:
          type: boolean
          description: False if they came with the join code, and no roster has named them since.
        mail:
          oneOf:
          - $ref: '#/components/schemas/MailState'
            description: What became of the invitation that was last mailed to them.
          - type: 'null'
        mail_failure:
          type:
          - string
          - 'null'
          description: Why that letter has not left.
        name:
          type: string
          description: Their name, as this course has it.
        role:
          $ref: '#/components/schemas/Role'
          description: Their place in the course.
        username:
          type: string
          description: Their account.
    Message:
      type: object
      description: A request or an answer.
      required:
      - message
      properties:
        message:
          type: string
          description: Plain text.
      additionalProperties: false
    Move:
      type: string
      description: '`draw`, a card and a pile from 1 to 7, or a card and `F` for its foundation.'
      examples:
      - 7H 3
    NewComment:
      type: object
      description: A comment to make.
      required:
      - file
      - line
      - text
      properties:
        file:
          type: string
          description: One of the submission's files.
        line:
          type: integer
          format: int32
          description: Counted from 1.
        text:
          type: string
          description: Plain text.
      additionalProperties: false
    NewCourse:
      type: object
      description: What to make a course with. In a copy, what is left out is the original's.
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
    NewExtension:
      type: object
      description: What to grant. Times are in the course's zone, unless they carry an offset.
      properties:
        closes_at:
          type:
          - string
          - 'null'
          description: The student's own close.
          default: null
        due_at:
          type:
          - string
          - 'null'
          description: The student's own due time.
          default: null
          example: 2027-05-02 24:00
        extra_attempts:
          type: integer
          format: int32
          description: Added to the assignment's limit.
          default: 0
          minimum: 0
        reason:
          type:
          - string
          - 'null'
          description: For the audit log.
          default: null
      additionalProperties: false
    NewMark:
      type: object
      description: One mark. A field that is left out stays, and null clears it.
      properties:
        comment:
          type:
          - string
          - 'null'
          description: For the student, once grades are released.
          default: null
        points:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to the item's maximum.
          default: null
      additionalProperties: false
    NewMember:
      type: object
      description: Someone to enrol.
      required:
      - username
      - name
      properties:
        email:
          type:
          - string
          - 'null'
          description: Their address.
        name:
          type: string
          description: Their name.
        role:
          oneOf:
          - $ref: '#/components/schemas/Role'
            description: A student by default.
          - type: 'null'
        username:
          type: string
          description: Their account, which is made if there is none.
      additionalProperties: false
    NewNotice:
      type: object
      description: What to post.
      required:
      - title
      properties:
        assignment:
          type:
          - string
          - 'null'
          description: The slug of the assignment that it is about.
        body:
          type: string
          description: 'Its text, as Markdown: 20,000 characters at most.'
        pinned:
          type: boolean
          description: Whether it comes before the others.
        title:
          type: string
          description: Its heading, as plain text.
      additionalProperties: false
    NewPairDecision:
      type: object
      description: A decision, as it is sent.
      required:
      - decision
      - reason
      properties:
        decision:
          $ref: '#/components/schemas/PairDecision'
          description: Which. Only an instructor annuls.
        reason:
          type: string
          description: Students whose work is annulled read it at once. A dismissal's is for staff alone.
        students:
          type: array
          items:
            type: string
          description: For an annulment, the usernames of the pair's students whose work is annulled.
      additionalProperties: false
    NewToken:
      type: object
      description: What to make a token with. A limit that is left out is that of the token that asks.
      properties:
        course:
          type:
          - string
          - 'null'
          description: The slug of the only course in which it works.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it stops working.
        label:
          type:
          - string
          - 'null'
          description: A reminder of what the token is for.
        scope:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Scope'
          description: What it allows.
      additionalProperties: false
    News:
      type: object
      description: A student's news in a course.
      required:
      - invitations
      - answers
      properties:
        answers:
          type: array
          items:
            $ref: '#/components/schemas/AnsweredRequest'
          description: The last two weeks' answers to their regrade requests and their partner's, newest first.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/InvitationToPair'
          description: Invitations to pair that can still be accepted.
    NextUpload:
      type: object
      description: What an upload made now would cost.
      required:
      - days_late
      - late_days_spent
      - penalty_percent
      - replaces
      - partner_days_late
      properties:
        days_late:
          type: integer
          format: int32
          description: How late it would be.
          minimum: 0
        late_days_spent:
          type: integer
          format: int32
          description: How many of those days the allowance would cover.
          minimum: 0
        partner_days_late:
          type: integer
          format: int32
          description: How late it would be for their partner, for whom it would count too.
          minimum: 0
        penalty_percent:
          type: number
          format: double
          description: The share of its points that it would lose.
        replaces:
          type: boolean
          description: Whether it would count in place of an earlier upload, even if it were worth less.
        total_now:
          type:
          - number
          - 'null'
          format: double
          description: The caller's grade now, if they may see one.
    Notice:
      type: object
      description: A notice.
      required:
      - id
      - title
      - body
      - html
      - pinned
      - author
      - posted_at
      properties:
        assignment:
          type:
          - string
          - 'null'
          description: The slug of the assignment that it is about; null for the whole course.
        author:
          type: string
          description: The name of who posted it.
        body:
          type: string
          description: Its text, as Markdown.
        edited_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its title or text last changed.
        html:
          type: string
          description: The same as HTML that is safe to put in a page.
        id:
          type: integer
          format: int64
          description: By which to edit or delete it.
        pinned:
          type: boolean
          description: Whether it comes before the others.
        posted_at:
          type: string
          format: date-time
          description: When it was posted.
        title:
          type: string
          description: Its heading, as plain text.
    NoticeChange:
      type: object
      description: A change to a notice. What is left out stays as it is.
      properties:
        body:
          type:
          - string
          - 'null'
          description: Its text.
        pinned:
          type:
          - boolean
          - 'null'
          description: Whether it comes before the others.
        title:
          type:
          - string
          - 'null'
          description: Its heading.
      additionalProperties: false
    Omission:
      type: string
      description: Why a file, or a whole submission, is not compared.
      enum:
      - empty
      - binary
      - huge
      - other_language
      - tiny
      - only_starter
      - all_common
      - unreadable
    Omitted:
      allOf:
      - $ref: '#/components/schemas/LeftOut'
        description: What, and why.
      - type: object
        required:
        - submission
        - authors
        properties:
          authors:
            type: array
            items:
              $ref: '#/components/schemas/SimilarityAuthor'
            description: Whose it is.
          submission:
            $ref: '#/components/schemas/SubmissionId'
            description: The submission.
      description: A file or a submission that was not compared.
    OpenLink:
      type: object
      description: A link that still works.
      required:
      - username
      - expires_at
      - asks_current_password
      - may_reclaim
      - asks_email
      properties:
        asks_current_password:
          type: boolean
          description: The account is in use already, so the invitation needs its `current_password`.
        asks_email:
          type: boolean
          description: Whether the person may give an `email`.
        course:
          type:
          - string
          - 'null'
          description: The title of the course that invites.
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
        kept_email:
          type:
          - string
          - 'null'
          description: For an admin's reset, the address that stays if they give none.
        mailed_to:
          type:
          - string
          - 'null'
          description: Where the link was mailed.
        may_reclaim:
          type: boolean
          description: 'It works without that too: another course''s link set that password, and nothing would be lost.'
        username:
          type: string
          description: Whose password it sets.
    Origin:
      type: string
      description: Where a file of a build comes from. Of two that could do one job, the earlier kind does it.
      enum:
      - harness
      - provided
      - student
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
          score:
            type:
            - number
            - 'null'
            format: double
            description: The score that an ICPC validator gave, where a test has no maximum of its own.
          verdict:
            $ref: '#/components/schemas/Verdict'
            description: How the test went.
      description: What one program did on one test.
    OutsideIds:
      type: object
      description: What other systems know a person by.
      properties:
        canvas_id:
          type:
          - string
          - 'null'
          description: Canvas's `ID`.
        id_number:
          type:
          - string
          - 'null'
          description: 'The student number: `Matricola`, or Moodle''s `ID number`.'
        section:
          type:
          - string
          - 'null'
          description: The part of the class that they are in.
        sis_login_id:
          type:
          - string
          - 'null'
          description: Canvas's `SIS Login ID`.
        sis_user_id:
          type:
          - string
          - 'null'
          description: Canvas's `SIS User ID`.
    Override:
      type: object
      description: A total set by hand. It replaces tests, marks and penalties alike.
      required:
      - total
      - reason
      properties:
        reason:
          type: string
          description: The student reads it once grades are released.
        total:
          type: number
          format: double
          description: From 0 to the most that the assignment can earn.
      additionalProperties: false
    OwnProject:
      type: object
      description: A student's project in a course.
      required:
      - working
      - assignments
      - routed
      properties:
        assignments:
          type: array
          items:
            type: string
          description: The slugs of the open assignments with that number.
        routed:
          type: boolean
          description: Whether the course refuses their work on any other project than this or their partner's.
        working:
          oneOf:
          - $ref: '#/components/schemas/ProjectNumber'
            description: |-
              From their name in the roster. Null when that is not in Latin letters: they may then take
              any project.
          - type: 'null'
    PairDecision:
      type: string
      description: What staff made of a pair.
      enum:
      - dismissed
      - annulled
    Passage:
      type: object
      description: Code that is the same on both sides but for names, constants and layout.
      required:
      - a
      - b
      properties:
        a:
          $ref: '#/components/schemas/Lines'
          description: Where it is in the first work.
        b:
          $ref: '#/components/schemas/Lines'
          description: Where it is in the second.
    PendingChange:
      type: object
      description: One value that a request would replace.
      required:
      - subject
      - field
      - now
      - afterwards
      properties:
        afterwards:
          description: What it would become.
        field:
          type: string
          description: Which of its values, such as `total`.
        now:
          description: What is stored.
        subject:
          type: string
          description: Whose or what it is, such as a student or a rubric item. It may be empty.
    Period:
      type: object
      description: The students' uploads in some hours or days.
      required:
      - since
      - until
      - uploads
      properties:
        since:
          type: string
          format: date-time
          description: When it begins.
        until:
          type: string
          format: date-time
          description: When the next begins.
        uploads:
          type: integer
          format: int64
          description: How many arrived.
    PermutationList:
      type: object
      required:
      - items
      - next
      - count
      properties:
        count:
          type: string
          description: 'How many there are on all pages: a string of digits, since it can have 90.'
          example: '24'
        items:
          type: array
          items:
            type: string
          description: In alphabetical order.
        next:
          type:
          - string
          - 'null'
          description: The next page's URL; null on the last.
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
    PhraseComparison:
      type: object
      description: Whether two phrases have the same letters.
      required:
      - anagrams
      - only_in_phrase
      - only_in_other
      properties:
        anagrams:
          type: boolean
          description: True when no letter is left over.
        only_in_other:
          type: string
          description: The letters of `other` that `phrase` lacks.
        only_in_phrase:
          type: string
          description: The letters of `phrase` that `other` lacks.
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
    Position:
      allOf:
      - $ref: '#/components/schemas/Deadline'
        description: Their own dates.
      - type: object
        required:
        - attempts_used
        - invited_by
        properties:
          attempts_left:
            type:
            - integer
            - 'null'
            format: int64
            description: Null when there is no limit.
          attempts_used:
            type: integer
            format: int64
            description: Uploads so far, their partner's included.
          extension:
            oneOf:
            - $ref: '#/components/schemas/Extension'
              description: What they were granted.
            - type: 'null'
          invited:
            type:
            - string
            - 'null'
            description: Whom they have asked to pair with.
          invited_by:
            type: array
            items:
              type: string
            description: Who has asked to pair with them.
          partner:
            type:
            - string
            - 'null'
            description: Their partner's username.
      description: Where one student stands with an assignment, before any grade.
    Preview:
      type: object
      description: What applying the staged version would do to the totals that count.
      required:
      - version
      - pending
      - failed
      - gains
      - losses
      - unchanged
      - changes
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: Those who gain or lose, the greatest loss first.
        failed:
          type: integer
          format: int64
          description: Submissions that could not be tried, through our failure. They count as they do now.
        gains:
          type: integer
          description: Students whose totals would rise, all assignments together.
          minimum: 0
        losses:
          type: integer
          description: Those whose totals would fall.
          minimum: 0
        pending:
          type: integer
          format: int64
          description: Submissions not tried with it yet. The rest is complete when this is 0.
        unchanged:
          type: integer
          description: Students who have a total, and would keep it.
          minimum: 0
        version:
          type: integer
          format: int32
          description: The staged version.
    Problem:
      type: object
      description: Why a request was not carried out.
      required:
      - type
      - title
      - status
      - detail
      properties:
        changes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PendingChange'
          description: 'When the request waits for your agreement: what it would replace.'
        confirm:
          type:
          - string
          - 'null'
          description: To agree, repeat the request with this as `confirm` in its query.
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
    ProjectNumber:
      type: object
      description: A name's project, and how it is reached.
      required:
      - number
      - project
      - name
      - corrected
      - incomplete
      - codes
      - sum
      properties:
        codes:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The ASCII code of each character of `name`.
        corrected:
          type: boolean
          description: Whether it was given in another form, so that `name` is a suggestion.
        incomplete:
          type: boolean
          description: Whether it is a single word, where both a given name and a surname are wanted.
        name:
          type: string
          description: The name in the form that is added up.
          example: Ugo Re
        number:
          type: integer
          format: int32
          description: 'From 0 to 8: the sum modulo 9.'
          minimum: 0
        project:
          type: string
          description: The built-in assignment with that number.
          example: four-in-a-row
        sum:
          type: integer
          format: int32
          description: Their sum.
          minimum: 0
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
    Publication:
      type: object
      description: An upload of an assignment, on its way to becoming a version.
      required:
      - id
      - status
      - progress
      properties:
        id:
          type: integer
          format: int64
          description: Tells it from other uploads under the same slug.
        problem:
          type:
          - string
          - 'null'
          description: Why it became none.
        progress:
          $ref: '#/components/schemas/PublishingProgress'
          description: How far it has come.
        published:
          oneOf:
          - $ref: '#/components/schemas/Published'
            description: The version that it became.
          - type: 'null'
        status:
          $ref: '#/components/schemas/PublicationStatus'
          description: Where it stands.
    PublicationStatus:
      type: string
      description: Where a publication stands.
      enum:
      - running
      - published
      - refused
      - failed
    Published:
      type: object
      description: The version that an upload became.
      required:
      - slug
      - title
      - version
      - changed
      - staged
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
        staged:
          type: boolean
          description: Whether it is only being previewed, and is not in force.
        title:
          type: string
          description: Its name for people.
        version:
          type: integer
          format: int32
          description: Counted from 1.
    PublishingProgress:
      type: object
      description: How far the preparing of an assignment has come.
      required:
      - step
      - done
      - total
      properties:
        done:
          type: integer
          description: How many of this step's runs are over.
          minimum: 0
        step:
          $ref: '#/components/schemas/PublishingStep'
          description: What is being done.
        total:
          type: integer
          description: How many it has; 0 for a step that runs no program.
          minimum: 0
    PublishingStep:
      type: string
      description: The steps of preparing an assignment, in order. It skips those that it does not need.
      enum:
      - reading
      - generating
      - repeating
      - answering
      - timing
    QueueHealth:
      type: object
      description: How grading is keeping up.
      required:
      - waiting
      - regrades
      - running
      - failed
      - workers
      properties:
        failed:
          type: integer
          format: int64
          description: Failed on our side.
        oldest_wait_seconds:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            The age of the oldest upload that is still to get its first result. What staff handed in
            for a student is left out: it may be dated earlier, and nobody waits for it.
        regrades:
          type: integer
          format: int64
          description: Submissions that wait to be graded again.
        running:
          type: integer
          format: int64
          description: With a worker.
        waiting:
          type: integer
          format: int64
          description: Uploads that wait for a worker, and have no result yet.
        workers:
          type: array
          items:
            $ref: '#/components/schemas/Worker'
          description: Those of the whole server. With none, nothing is graded.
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
        description: The program died after the sandbox had refused it something.
        required:
        - attempt
        - ending
        - kind
        properties:
          attempt:
            $ref: '#/components/schemas/Forbidden'
            description: The last thing that it was refused.
          ending:
            $ref: '#/components/schemas/Reason'
            description: 'How it died: an `exit` or a `signal`.'
          kind:
            type: string
            enum:
            - forbidden
      - type: object
        description: Only staff see what the program did, since it could have printed the test's harness.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - closed_harness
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
        description: The program wrote too much to files.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - disk_limit
      - type: object
        description: The program started too many threads.
        required:
        - kind
        properties:
          kind:
            type: string
            enum:
            - task_limit
      - type: object
        description: In a match, the program's answer was not a legal move.
        required:
        - game
        - answer
        - message
        - kind
        properties:
          answer:
            type: string
            description: How its line begins.
          game:
            type: integer
            format: int32
            description: Counted from 1.
            minimum: 0
          kind:
            type: string
            enum:
            - illegal_move
          message:
            type: string
            description: Why the referee refused it.
      - type: object
        description: In a match, the program waited when it was asked to move.
        required:
        - game
        - kind
        properties:
          game:
            type: integer
            format: int32
            description: Counted from 1.
            minimum: 0
          kind:
            type: string
            enum:
            - no_answer
      - type: object
        description: The program ended before its match did.
        required:
        - game
        - kind
        properties:
          game:
            type: integer
            format: int32
            description: Counted from 1.
            minimum: 0
          kind:
            type: string
            enum:
            - left_match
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
    Receipt:
      type: object
      description: What arrived, in a form that its sender can check with `sha256sum`.
      required:
      - sha256
      - files
      properties:
        files:
          type: array
          items:
            $ref: '#/components/schemas/ReceivedFile'
          description: As they were sent, by name.
        sha256:
          type: string
          description: Of a single file, its SHA-256. Of several, that of what `sha256sum` prints for them by name.
    ReceivedFile:
      type: object
      description: One uploaded file.
      required:
      - name
      - bytes
      - sha256
      properties:
        bytes:
          type: integer
          description: Its size.
          minimum: 0
        name:
          type: string
          description: Its name.
        sha256:
          type: string
          description: Its hash.
    Redemption:
      type: object
      description: What to redeem a link with.
      required:
      - password
      properties:
        current_password:
          oneOf:
          - $ref: '#/components/schemas/Secret'
            description: The account's password, for an invitation that `asks_current_password`.
          - type: 'null'
        email:
          type:
          - string
          - 'null'
          description: An address for resets, for a link that `asks_email`.
        password:
          $ref: '#/components/schemas/Secret'
          description: The new password.
      additionalProperties: false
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
    Refresh:
      type: object
      description: One refresh of a course.
      required:
      - id
      - status
      - scheduled
      - started_at
      - queued
      properties:
        failure:
          type:
          - string
          - 'null'
          description: What went wrong.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it ended.
        id:
          type: integer
          format: int64
          description: By which to ask how it goes.
        queued:
          type: integer
          format: int64
          description: Submissions queued to be graded again.
        scheduled:
          type: boolean
          description: Whether the schedule started it, and not a request.
        started_at:
          type: string
          format: date-time
          description: When it began.
        status:
          $ref: '#/components/schemas/RefreshStatus'
          description: How far it has come.
    RefreshStatus:
      type: string
      description: How far a refresh has come.
      enum:
      - running
      - finished
      - failed
    RegradeRequest:
      type: object
      description: A request that was made.
      required:
      - id
      - assignment
      - username
      - submission
      - message
      - asked_at
      properties:
        answer:
          type:
          - string
          - 'null'
          description: Null while it is open.
        answered_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null while it is open.
        asked_at:
          type: string
          format: date-time
          description: When.
        assignment:
          type: string
          description: The assignment's slug.
        id:
          type: integer
          format: int64
          description: By which to answer it.
        message:
          type: string
          description: Their words.
        submission:
          $ref: '#/components/schemas/SubmissionId'
          description: About what.
        username:
          type: string
          description: Who asks.
    Replay:
      type: object
      description: One game, as the program saw it.
      required:
      - game
      - steps
      properties:
        game:
          type: integer
          format: int32
          description: Its place in the match, counted from 1.
          minimum: 0
        steps:
          type: array
          items:
            $ref: '#/components/schemas/ReplayStep'
          description: The start, then one for each move.
    ReplayStep:
      type: object
      description: One moment of a [`Replay`].
      required:
      - heard
      - picture
      properties:
        answer:
          type:
          - string
          - 'null'
          description: The program's move, when it was its turn.
        heard:
          type: array
          items:
            type: string
          description: The lines that it then read.
        picture:
          type: array
          items:
            type:
            - string
            - 'null'
          description: The lines of the board afterwards. Null stands for the same line of the step before.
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
        behind_secret_gates:
          type: array
          items:
            type:
            - string
            - 'null'
          description: The groups that run only if a secret test passes; null stands for the tests of no group.
        bonus:
          type: number
          format: double
          description: The points for efficiency and extra credit.
        builds:
          type: array
          items:
            $ref: '#/components/schemas/BuildReport'
          description: Errors and warnings of the compiler or assembler.
        closed_harnesses:
          type: array
          items:
            type: string
          description: The groups in which only staff see what the program printed, since it could be the harness.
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
        extra_credit:
          oneOf:
          - $ref: '#/components/schemas/ExtraCredit'
            description: What the groups with a bonus reached, if the assignment has some.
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
        selection:
          oneOf:
          - $ref: '#/components/schemas/Selection'
            description: Which files were the program. Absent from results of release 0.1.0.
          - type: 'null'
        show_secret_verdicts:
          type: boolean
          description: Whether students see a secret test's verdict, or only whether it passed.
        size:
          oneOf:
          - $ref: '#/components/schemas/SourceSize'
            description: Its length, if the assignment ranks by that.
          - type: 'null'
        stored_answers:
          oneOf:
          - $ref: '#/components/schemas/StoredAnswers'
            description: The signs that the program holds the public tests' answers, whatever staff ruled.
          - type: 'null'
        student_selection:
          oneOf:
          - $ref: '#/components/schemas/Selection'
            description: What the student is told in its place, when a harness makes that differ.
          - type: 'null'
        tests:
          type: array
          items:
            $ref: '#/components/schemas/TestReport'
          description: Every test, the public ones first.
        total:
          type: number
          format: double
          description: Grade plus bonus.
        withheld:
          oneOf:
          - $ref: '#/components/schemas/Withheld'
            description: Present while the whole bonus is `under_review` for stored answers, or once it is `refused`.
          - type: 'null'
    Requeued:
      type: object
      description: Work that will be built and tested again. Each keeps its result until the new one is stored.
      required:
      - queued
      properties:
        queued:
          type: integer
          description: How many submissions.
          minimum: 0
    ResetRequest:
      type: object
      required:
      - username
      properties:
        username:
          type: string
          description: Whose password is lost.
      additionalProperties: false
    ResultsTable:
      allOf:
      - $ref: '#/components/schemas/TableHead'
      - type: object
        description: One page of a list.
        required:
        - items
        - next
        properties:
          items:
            type: array
            items:
              type: object
              description: One student's line.
              required:
              - pseudonym
              - total
              properties:
                bonus:
                  type:
                  - number
                  - 'null'
                  format: double
                  description: The points for efficiency.
                bytes:
                  type:
                  - integer
                  - 'null'
                  format: int64
                  description: The size of such a program, in an assignment that ranks by it.
                grade:
                  type:
                  - number
                  - 'null'
                  format: double
                  description: The points for tests.
                instructions:
                  type:
                  - integer
                  - 'null'
                  format: int64
                  description: Instructions on the public tests, for a program that passes every test.
                language:
                  type:
                  - string
                  - 'null'
                  description: Its language, in such an assignment.
                language_rank:
                  type:
                  - integer
                  - 'null'
                  format: int64
                  description: By bytes, among the programs in its language.
                pseudonym:
                  type: string
                  description: The same for every assignment of the course, and unrelated to those of other courses.
                rank:
                  type:
                  - integer
                  - 'null'
                  format: int64
                  description: By instructions or bytes, from 1. Equal figures share a rank.
                total:
                  type: number
                  format: double
                  description: With any penalty, and released marks.
                username:
                  type:
                  - string
                  - 'null'
                  description: For staff only.
            description: This page's items.
          next:
            type:
            - string
            - 'null'
            description: The next page's URL; null on the last.
      description: A page of the results table.
    Retried:
      type: object
      required:
      - queued
      properties:
        queued:
          type: integer
          description: How many are queued again.
          minimum: 0
    Retry:
      type: object
      properties:
        submission:
          oneOf:
          - $ref: '#/components/schemas/SubmissionId'
            description: Only this one. Without it, all of the course's.
          - type: 'null'
      additionalProperties: false
    Reveal:
      type: string
      description: When students see whether they passed the secret tests, and so their grade.
      enum:
      - at_once
      - refresh
      - release
    Review:
      type: object
      description: One decision.
      required:
      - passed
      - reason
      properties:
        passed:
          type: boolean
          description: |-
            True makes the test `accepted`, and false `wrong_answer`. True gives a flagged bonus, and
            false refuses it.
        reason:
          type: string
          description: For the audit log.
      additionalProperties: false
    Reviews:
      type: object
      description: |-
        Decisions by test name, or on `bonus` for a bonus that is flagged. One that is left out stays,
        and null makes it undecided again.
      additionalProperties:
        $ref: '#/components/schemas/Review'
      propertyNames:
        type: string
      example:
        seed-42:
          passed: false
          reason: Lost, after a longer search.
    Role:
      type: string
      description: A person's place in a course, from least to most trusted.
      enum:
      - student
      - assistant
      - instructor
    RosterAction:
      type: string
      description: A kind of change.
      enum:
      - add
      - update
    RosterChange:
      type: object
      description: What an import does to one person.
      required:
      - row
      - username
      - name
      - role
      - action
      - fields
      - held
      properties:
        action:
          $ref: '#/components/schemas/RosterAction'
          description: Whether they are new to the course.
        email:
          type:
          - string
          - 'null'
          description: Their address afterwards.
        fields:
          type: array
          items:
            type: string
          description: 'What an update changes: `name`, `email`, `role`, `ids`, `held` or `listed`.'
        held:
          type: boolean
          description: Whether their account must be confirmed before it can enter the course.
        name:
          type: string
          description: Their name afterwards.
        role:
          $ref: '#/components/schemas/Role'
          description: Their role afterwards.
        row:
          type: integer
          format: int64
          description: Their row in the file.
          minimum: 0
        sheet:
          type:
          - string
          - 'null'
          description: Their sheet, in a workbook that has people on several.
        username:
          type: string
          description: Their account.
    Rubric:
      type: object
      description: What staff mark by hand. Its points add to those of the tests.
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RubricItem'
          description: In the order in which they are shown; at most 50.
      additionalProperties: false
    RubricItem:
      type: object
      description: One thing to mark.
      required:
      - slug
      - title
      - max_points
      properties:
        max_points:
          type: number
          format: double
          description: What it can earn, up to 1,000.
        slug:
          type: string
          description: Its name in marks.
          example: report
        title:
          type: string
          description: Its name for people.
      additionalProperties: false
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
          description: |-
            Where the two differ, a line standing for the board before. `a1` is the top left, and
            `b1` is on its right.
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
    Scope:
      type: string
      description: A kind of request.
      enum:
      - all
      - read
      - submit
      - refresh
      - grades
      - roster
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
        wrong_project_number:
          type: boolean
          description: Whether that is because the student's function for the project number is wrong.
    ScoreStep:
      type: object
      description: One step of a group's bonus.
      required:
      - at_least
      - points
      properties:
        at_least:
          type: number
          format: double
          description: The lowest score that reaches it, in per cent.
        points:
          type: number
          format: double
          description: What it earns.
      additionalProperties: false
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
    SearchStop:
      type: string
      description: Why a search ended without a verdict.
      enum:
      - node_limit
      - cancelled
    Secret:
      type: string
      format: password
      description: Text that no log may show.
    SecretTest:
      type: object
      description: |-
        The result of some secret test. These come sorted, the passed first, so they tell how many
        passed and never which. Any further field could carry an input out.
      required:
      - name
      - secret
      - verdict
      properties:
        name:
          type: string
          description: Its place in that order. It names no particular test.
        partial:
          type: boolean
          description: Present when it earned a part of its weight.
        secret:
          type: boolean
          description: Always true.
        verdict:
          $ref: '#/components/schemas/Verdict'
          description: |-
            `accepted` if it earned its whole weight, else `rejected`, unless the assignment shows
            secret verdicts.
    Selection:
      type: object
      description: What became of each file that was sent.
      properties:
        data:
          type: array
          items:
            type: string
          description: The student's other files, which the program could open.
          default: []
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: What was left out.
          default: []
        starts:
          type: array
          items:
            $ref: '#/components/schemas/Start'
          description: Where the program started. Each harness has a start of its own.
          default: []
        used:
          type: array
          items:
            type: string
          description: The student's source files that were part of the program.
          default: []
    SetAside:
      type: object
      description: A file or folder that was no part of the program.
      required:
      - name
      - reason
      properties:
        name:
          type: string
          description: Its name. A folder's ends in `/`.
        reason:
          $ref: '#/components/schemas/Exclusion'
          description: Why.
    SignUp:
      type: object
      description: A new account for someone who has a join code.
      required:
      - code
      - username
      - name
      - password
      properties:
        code:
          $ref: '#/components/schemas/Secret'
          description: The course's join code.
        email:
          type:
          - string
          - 'null'
          description: An address for resets.
        name:
          type: string
          description: The person's name.
        password:
          $ref: '#/components/schemas/Secret'
          description: The account's password.
        username:
          type: string
          description: A name for logging in that nobody has.
      additionalProperties: false
    SignedUp:
      allOf:
      - $ref: '#/components/schemas/IssuedToken'
        description: Their session.
      - type: object
        required:
        - course
        properties:
          course:
            type: string
            description: The slug of the course that they joined.
      description: Someone who has just signed up, and is logged in.
    SimilarPair:
      type: object
      description: A submission, and what it resembles.
      required:
      - id
      - score
      - a
      - b
      - is_evidence
      properties:
        a:
          $ref: '#/components/schemas/SimilaritySide'
          description: A submission of this course.
        b:
          $ref: '#/components/schemas/SimilaritySide'
          description: The other side.
        decided_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When.
        decision:
          oneOf:
          - $ref: '#/components/schemas/PairDecision'
            description: What staff decided; null while they have not.
          - type: 'null'
        id:
          type: integer
          format: int64
          description: It stays the same from one comparison to the next.
        is_evidence:
          type: boolean
          description: Work was annulled for it, so comparisons leave it as it is, even once it is reopened.
        reason:
          type:
          - string
          - 'null'
          description: Why.
        score:
          type: number
          format: double
          description: From 0 to 1.
    SimilarityAuthor:
      type: object
      description: One of the people whose work a submission is.
      required:
      - username
      - name
      - annulled
      properties:
        annulled:
          type: boolean
          description: Whether their work on the assignment is annulled now.
        name:
          type: string
          description: Their name, as their course has it.
        username:
          type: string
          description: Their name for logging in.
    SimilarityCheck:
      type: object
      description: An assignment's latest comparison.
      required:
      - distribution
      properties:
        distribution:
          type: array
          items:
            type: integer
            format: int32
          description: How many submissions have their highest score in each tenth of the scale, from 0 up.
        failure:
          type:
          - string
          - 'null'
          description: Why it failed.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When one last finished.
        median:
          type:
          - number
          - 'null'
          format: double
          description: The median of those highest scores.
        status:
          oneOf:
          - $ref: '#/components/schemas/CheckStatus'
            description: Null if none was ever asked for.
          - type: 'null'
    SimilarityEvidence:
      allOf:
      - $ref: '#/components/schemas/SimilarPair'
        description: Who, and how alike.
      - type: object
        required:
        - passages
        - a_files
        - b_files
        properties:
          a_files:
            type: array
            items:
              $ref: '#/components/schemas/ComparedFile'
            description: The first side's files.
          b_files:
            type: array
            items:
              $ref: '#/components/schemas/ComparedFile'
            description: The other's.
          passages:
            type: array
            items:
              $ref: '#/components/schemas/Passage'
            description: What the sides share, less the starter and what most of the class has.
      description: What a person needs to judge a pair.
    SimilarityOrigin:
      type: string
      description: Where a side of a pair comes from.
      enum:
      - class
      - earlier
      - source
      - solution
    SimilaritySide:
      type: object
      description: One side of a pair.
      required:
      - origin
      - name
      - authors
      properties:
        authors:
          type: array
          items:
            $ref: '#/components/schemas/SimilarityAuthor'
          description: Whose it is.
        first_upload_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When its authors first uploaded anything for the assignment.
        name:
          type: string
          description: The course's title, the source's name or the solution's path.
        origin:
          $ref: '#/components/schemas/SimilarityOrigin'
          description: Where it comes from.
        submission:
          oneOf:
          - $ref: '#/components/schemas/SubmissionId'
            description: The submission, if it is one.
          - type: 'null'
        submitted_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it arrived.
    Sitting:
      type: object
      description: An exam sitting.
      required:
      - slug
      - starts_at
      - chosen
      - overdue
      properties:
        chosen:
          type: boolean
          description: Whether the caller chose it.
        overdue:
          type: array
          items:
            type: string
          description: The titles of the assignments that, with this sitting, would be past their due time already.
        slug:
          type: string
          description: Its name in addresses.
        starts_at:
          type: string
          format: date-time
          description: When it starts.
    SittingChoice:
      type: object
      description: A student's choice.
      required:
      - sitting
      properties:
        sitting:
          type: string
          description: The sitting's slug.
      additionalProperties: false
    SittingTime:
      type: object
      description: When a sitting starts.
      required:
      - starts_at
      properties:
        starts_at:
          type: string
          description: In the course's zone. With a bare date, work is due at 24:00 of its day.
          example: 2027-06-15 09:00
      additionalProperties: false
    SkippedInvitee:
      type: object
      description: A member who was not invited.
      required:
      - username
      - name
      - reason
      properties:
        email:
          type:
          - string
          - 'null'
          description: Their address, as this course has it.
        name:
          type: string
          description: Their name, as this course has it.
        reason:
          type: string
          description: Why, and what to do instead.
        username:
          type: string
          description: Their account.
    SolutionCheck:
      type: object
      description: What the referee made of a solution.
      required:
      - wins
      - illegal
      - detail
      properties:
        detail:
          type: string
          description: The outcome in words.
        illegal:
          oneOf:
          - $ref: '#/components/schemas/IllegalMove'
            description: The first move that breaks a rule, else null.
          - type: 'null'
        wins:
          type: boolean
          description: Whether every move is legal and all 52 cards end on the foundations.
    SolvedDeal:
      allOf:
      - $ref: '#/components/schemas/Deal'
      - type: object
        required:
        - solution
        properties:
          solution:
            type: array
            items:
              $ref: '#/components/schemas/Move'
            description: Up to 10,000 moves.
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
    SourceSize:
      type: object
      description: How long a submission is, in an assignment that ranks by it.
      required:
      - bytes
      - language
      properties:
        bytes:
          type: integer
          format: int64
          description: Of all its text files, as UTF-8 with LF.
          minimum: 0
        language:
          $ref: '#/components/schemas/Language'
          description: It also ranks among the entries in this language.
    Standing:
      allOf:
      - $ref: '#/components/schemas/Deadline'
        description: The student's own dates.
      - type: object
        required:
        - assignment
        - state
        - attempts
        - may_change
        - days_late
        - late_days_spent
        - annulled
        - provisional
        - lines
        properties:
          annulled:
            type: boolean
            description: Whether the work is annulled.
          assignment:
            type: string
            description: The assignment's slug.
          attempts:
            type: integer
            description: How many submissions they have.
            minimum: 0
          bonus:
            type:
            - number
            - 'null'
            format: double
            description: Its bonus.
          days_late:
            type: integer
            format: int32
            description: How late it is for this student.
            minimum: 0
          grade:
            type:
            - number
            - 'null'
            format: double
            description: Its points for tests.
          late_days_spent:
            type: integer
            format: int32
            description: How many of those days their allowance covers.
            minimum: 0
          lines:
            type: array
            items:
              $ref: '#/components/schemas/GradeLine'
            description: The steps that add up to the total.
          may_change:
            type: boolean
            description: Whether, under `best`, a result that is hidden or still to come could make another count.
          provisional:
            type: boolean
            description: Whether points given by hand are still to come.
          state:
            $ref: '#/components/schemas/StandingState'
            description: Whether there is a total, and if not, why.
          submission:
            oneOf:
            - $ref: '#/components/schemas/SubmissionId'
              description: The one that counts. Under `best` it is null for a student while every result is hidden.
            - type: 'null'
          submitted_at:
            type:
            - string
            - 'null'
            format: date-time
            description: When it arrived.
          total:
            type:
            - number
            - 'null'
            format: double
            description: What goes in the gradebook.
      description: A student's grade for one assignment, and how it was reached.
    StandingState:
      type: string
      description: Whether there is a total, and if not, why.
      enum:
      - missing
      - waiting
      - hidden
      - graded
    Start:
      type: object
      description: The file that a program started from.
      required:
      - origin
      properties:
        file:
          type:
          - string
          - 'null'
          description: Its name. A student is not told a harness's.
        origin:
          $ref: '#/components/schemas/Origin'
          description: Whose it is.
    Statistics:
      type: object
      description: The submissions that count, test by test. A pair is two students; annulled work is left out.
      required:
      - enrolled
      - graded
      - tests
      properties:
        enrolled:
          type: integer
          description: Students on the roster.
          minimum: 0
        graded:
          type: integer
          description: Those of them who have a result.
          minimum: 0
        tests:
          type: array
          items:
            $ref: '#/components/schemas/TestStatistics'
          description: The public tests first, each kind by name.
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
        unsolved:
          type: array
          items:
            type: string
          description: The public tests that it passes, though it fails every fresh input like them.
    StudentBuild:
      type: object
      description: What one build printed, as the student may read it.
      required:
      - succeeded
      - messages
      properties:
        messages:
          type: string
          description: An excerpt of the errors and warnings.
        succeeded:
          type: boolean
          description: Whether there was a program to run.
    StudentExplanation:
      type: object
      description: The part of an [`Explanation`] that its student sees.
      properties:
        search:
          oneOf:
          - $ref: '#/components/schemas/Search'
            description: Present when a test failed and the assignment allows counterexamples.
          - type: 'null'
    StudentGrades:
      type: object
      description: One student's grades.
      required:
      - username
      - name
      - late_days_left
      - standings
      properties:
        email:
          type:
          - string
          - 'null'
          description: Their address, as the course has it.
        late_days_left:
          type: integer
          format: int32
          description: What is left of their allowance.
          minimum: 0
        name:
          type: string
          description: Their name, as the course has it.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: One for each assignment.
        username:
          type: string
          description: Their name for logging in.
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
          description: The points for efficiency and extra credit.
        builds:
          type: array
          items:
            $ref: '#/components/schemas/StudentBuild'
          description: Errors and warnings of the compiler or assembler, which quote nothing of a harness.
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
        extra_credit:
          oneOf:
          - $ref: '#/components/schemas/ExtraCredit'
            description: What the groups with a bonus reached, if the assignment has some.
          - type: 'null'
        grade:
          type: number
          format: double
          description: The points for tests.
        score:
          $ref: '#/components/schemas/Score'
          description: How the grade was reached.
        selection:
          oneOf:
          - $ref: '#/components/schemas/Selection'
            description: Which files were the program.
          - type: 'null'
        size:
          oneOf:
          - $ref: '#/components/schemas/SourceSize'
            description: Its length, if the assignment ranks by that.
          - type: 'null'
        tests:
          type: array
          items:
            $ref: '#/components/schemas/StudentTest'
          description: Every test, the public ones first.
        total:
          type: number
          format: double
          description: Grade plus bonus.
        withheld:
          oneOf:
          - $ref: '#/components/schemas/Withheld'
            description: Present while the whole bonus is `under_review` for stored answers, or once it is `refused`.
          - type: 'null'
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
      - $ref: '#/components/schemas/Receipt'
        description: What arrived.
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
        - hidden
        - explanation_pending
        properties:
          assignment:
            type: string
            description: Its assignment.
          course:
            type: string
            description: Its course.
          explanation_pending:
            type: boolean
            description: Whether `explanation` is still being worked out.
          failure:
            type:
            - string
            - 'null'
            description: Why grading failed.
          hidden:
            type: boolean
            description: Whether secret results, and so the grade, are still hidden from the reader.
          hidden_by:
            oneOf:
            - $ref: '#/components/schemas/HiddenBy'
              description: Why they are.
            - type: 'null'
          id:
            $ref: '#/components/schemas/SubmissionId'
            description: The submission.
          partner_standing:
            oneOf:
            - $ref: '#/components/schemas/AuthorStanding'
              description: The same for the sender's partner. Staff only.
            - type: 'null'
          standing:
            oneOf:
            - $ref: '#/components/schemas/AuthorStanding'
              description: |-
                The grade that counts for the reader, or to staff for the sender, and this submission's
                part in it. `total` is only the score of tests and bonus. Null for staff's own uploads.
            - type: 'null'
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
          description: Null before the first result, and while it is hidden.
        grade:
          type:
          - number
          - 'null'
          format: double
          description: Null before the first result, and while it is hidden.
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
          description: The grade plus the bonus, before any penalty, mark or ruling.
        username:
          type: string
          description: Who sent it.
        worth:
          oneOf:
          - $ref: '#/components/schemas/Worth'
            description: What it is worth to the student whose list this is, or else to its sender.
          - type: 'null'
    TableHead:
      type: object
      description: What stands above the rows.
      properties:
        pseudonym:
          type:
          - string
          - 'null'
          description: The caller's own pseudonym in this course, once a refresh has drawn one.
        published_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When a refresh or a release last published the table; null before the first.
    TableRow:
      type: object
      description: One student's line.
      required:
      - pseudonym
      - total
      properties:
        bonus:
          type:
          - number
          - 'null'
          format: double
          description: The points for efficiency.
        bytes:
          type:
          - integer
          - 'null'
          format: int64
          description: The size of such a program, in an assignment that ranks by it.
        grade:
          type:
          - number
          - 'null'
          format: double
          description: The points for tests.
        instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: Instructions on the public tests, for a program that passes every test.
        language:
          type:
          - string
          - 'null'
          description: Its language, in such an assignment.
        language_rank:
          type:
          - integer
          - 'null'
          format: int64
          description: By bytes, among the programs in its language.
        pseudonym:
          type: string
          description: The same for every assignment of the course, and unrelated to those of other courses.
        rank:
          type:
          - integer
          - 'null'
          format: int64
          description: By instructions or bytes, from 1. Equal figures share a rank.
        total:
          type: number
          format: double
          description: With any penalty, and released marks.
        username:
          type:
          - string
          - 'null'
          description: For staff only.
    Terms:
      type: object
      description: An assignment's dates and rules. With none set, it is open to any number of uploads.
      required:
      - counts
      - reveal
      - pairs
      properties:
        closes_at:
          type:
          - string
          - 'null'
          format: date-time
          description: 'No uploads after this. Without it: none after the due time, unless a penalty is set.'
        counts:
          $ref: '#/components/schemas/Counting'
          description: Which submission counts.
        days_before_sitting:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Instead of `due_at`: due this many days before the exam sitting that a student chooses.'
        due_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Work that arrives after this is late.
        late_penalty_percent:
          type:
          - number
          - 'null'
          format: double
          description: The share of the points lost for each day of lateness.
        max_attempts:
          type:
          - integer
          - 'null'
          format: int32
          description: Uploads for each student, or pair.
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Until then students do not see the assignment.
        pairs:
          type: boolean
          description: Whether students may work in pairs.
        released_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Since when students see everything, points given by hand included.
        reveal:
          $ref: '#/components/schemas/Reveal'
          description: When students see secret results.
        secret_results_a_day:
          type:
          - integer
          - 'null'
          format: int32
          description: How many of a student's uploads a day have their secret results shown. Null is no bound.
    TermsChange:
      type: object
      description: |-
        The terms to change. A field that is left out stays, and null clears it. Times are in the
        course's zone, such as `2027-04-29 24:00`, unless they carry an offset.
      properties:
        closes_at:
          type:
          - string
          - 'null'
          description: No uploads after this.
          default: null
        counts:
          oneOf:
          - $ref: '#/components/schemas/Counting'
            description: Which submission counts.
          - type: 'null'
          default: null
        days_before_sitting:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Instead of `due_at`: days before the student''s exam sitting, up to 365.'
          default: null
          minimum: 0
        due_at:
          type:
          - string
          - 'null'
          description: Work that arrives after this is late.
          default: null
          example: 2027-04-29 24:00
        late_penalty_percent:
          type:
          - number
          - 'null'
          format: double
          description: From 0 to 100, for each day of lateness.
          default: null
        max_attempts:
          type:
          - integer
          - 'null'
          format: int32
          description: At least 1.
          default: null
          minimum: 0
        opens_at:
          type:
          - string
          - 'null'
          description: Until then students do not see the assignment.
          default: null
        pairs:
          type:
          - boolean
          - 'null'
          description: Whether students may work in pairs.
          default: null
        reveal:
          oneOf:
          - $ref: '#/components/schemas/Reveal'
            description: When students see secret results.
          - type: 'null'
          default: null
        secret_results_a_day:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            How many of a student's uploads a day have their secret results shown: at least 1, or null
            for all of them.
          default: null
          minimum: 0
      additionalProperties: false
    TestRate:
      type: object
      description: How many students pass a test.
      required:
      - test
      - students
      - passed
      properties:
        passed:
          type: integer
          description: Those of them who pass it.
          minimum: 0
        students:
          type: integer
          description: Students whose result has it.
          minimum: 0
        test:
          type: string
          description: '`public/NAME` or `secret/NAME`.'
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
    TestStatistics:
      type: object
      description: One test, across the class.
      required:
      - name
      - secret
      - students
      - passed
      - verdicts
      properties:
        max_instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: The most instructions of a passing program.
          minimum: 0
        median_instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: The median among passing programs; of two middle ones, the lower.
          minimum: 0
        min_instructions:
          type:
          - integer
          - 'null'
          format: int64
          description: The fewest instructions of a passing program.
          minimum: 0
        name:
          type: string
          description: Its name, as staff see it.
        passed:
          type: integer
          description: Those of them who pass it.
          minimum: 0
        secret:
          type: boolean
          description: Whether it is secret.
        students:
          type: integer
          description: Students whose result has this test.
          minimum: 0
        verdicts:
          type: object
          description: How many students have each verdict.
          additionalProperties:
            type: integer
            minimum: 0
          propertyNames:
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
    Timetable:
      type: object
      description: The last refresh and the next.
      required:
      - schedule
      - time_zone
      - next_at
      properties:
        last:
          oneOf:
          - $ref: '#/components/schemas/Refresh'
            description: The latest, which may still be running.
          - type: 'null'
        next_at:
          type: string
          format: date-time
          description: When the schedule starts the next.
        schedule:
          type: string
          description: Five cron fields.
        time_zone:
          type: string
          description: The zone that they are in.
    Token:
      type: object
      description: A token that still works.
      required:
      - id
      - label
      - scope
      - created_at
      properties:
        course:
          type:
          - string
          - 'null'
          description: The only course in which it works.
        created_at:
          type: string
          format: date-time
          description: When it was made.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it stops working.
        id:
          type: string
          format: uuid
          description: By which to revoke it.
        label:
          type: string
          description: What it is for.
        scope:
          type: array
          items:
            $ref: '#/components/schemas/Scope'
          description: What it allows.
    TotalBand:
      type: object
      description: The students whose total lies in a range.
      required:
      - from
      - students
      properties:
        below:
          type:
          - number
          - 'null'
          format: double
          description: Where the next begins; null for the last.
        from:
          type: number
          format: double
          description: The lowest total in it.
        students:
          type: integer
          description: How many.
          minimum: 0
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
    Undecided:
      type: object
      description: A submission that waits for a decision.
      required:
      - submission
      - username
      - tests
      properties:
        bonus:
          type: boolean
          description: Present when its bonus is withheld, because the program seems to hold stored answers.
        submission:
          $ref: '#/components/schemas/SubmissionId'
          description: The submission.
        tests:
          type: array
          items:
            type: string
          description: The names of its tests that are `needs_review`.
        username:
          type: string
          description: Who sent it.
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
    User:
      type: object
      description: An account, with enough to tell namesakes apart.
      required:
      - username
      - name
      - courses
      properties:
        courses:
          type: array
          items:
            type: string
          description: The slugs of the courses that list it.
        email:
          type:
          - string
          - 'null'
          description: Where resets are mailed.
        name:
          type: string
          description: The person's name.
        username:
          type: string
          description: Its name for logging in.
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
    Version:
      type: object
      description: One version of an assignment.
      required:
      - version
      - title
      - max_grade
      - max_bonus
      - created_at
      - in_force
      - staged
      properties:
        created_at:
          type: string
          format: date-time
          description: When it was uploaded.
        in_force:
          type: boolean
          description: Whether submissions are graded with it.
        max_bonus:
          type: number
          format: double
          description: The most that the bonus adds.
        max_grade:
          type: number
          format: double
          description: The grade for passing every test.
        staged:
          type: boolean
          description: Whether it is being previewed.
        title:
          type: string
          description: The assignment's title in it.
        version:
          type: integer
          format: int32
          description: Counted from 1.
    VisibleReport:
      oneOf:
      - $ref: '#/components/schemas/Report'
        description: Everything.
      - $ref: '#/components/schemas/StudentReport'
        description: Of the secret tests, only how many passed.
      - $ref: '#/components/schemas/EmbargoedReport'
        description: Nothing that depends on a secret test.
      description: A report, cut to what its reader may see.
    WinnableDeal:
      allOf:
      - $ref: '#/components/schemas/Deal'
        description: The cards.
      - type: object
        required:
        - seed
        - solution
        - difficulty
        - mode
        - generator
        properties:
          difficulty:
            type: integer
            format: int32
            description: 0 when the solver's first choices win; each step up doubles the dead ends that it met.
            minimum: 0
          generator:
            type: integer
            format: int32
            description: The version of the mapping from seeds to deals.
            minimum: 0
          mode:
            $ref: '#/components/schemas/DealMode'
            description: The mode that chose the deal.
          seed:
            type: integer
            format: int64
            description: Gives this deal again, in the same mode.
            minimum: 0
          solution:
            type: array
            items:
              $ref: '#/components/schemas/Move'
            description: Moves that put all 52 cards on the foundations.
      description: A deal with its proof.
    Withheld:
      type: string
      description: Why a bonus is withheld.
      enum:
      - tests_failed
      - not_counted
      - under_review
      - refused
    Worker:
      type: object
      description: A process that runs jobs.
      required:
      - name
      - slots
      - languages
      properties:
        languages:
          type: array
          items:
            type: string
          description: What it can grade.
        name:
          type: string
          description: Its host and process id.
        slots:
          type: integer
          format: int32
          description: How many jobs it runs at once.
        trouble:
          type:
          - string
          - 'null'
          description: Why it takes less than that.
    Worth:
      type: object
      description: What a submission is worth to one of its authors.
      required:
      - days_late
      - after_close
      - provisional
      - lines
      properties:
        after_close:
          type: boolean
          description: Whether it arrived after their close, so that it can never count for them.
        counts:
          type:
          - boolean
          - 'null'
          description: Whether their grade comes from it. Null while that depends on results that are not known.
        days_late:
          type: integer
          format: int32
          description: How late it is for them.
          minimum: 0
        lines:
          type: array
          items:
            $ref: '#/components/schemas/GradeLine'
          description: The steps that add up to that.
        provisional:
          type: boolean
          description: Whether points given by hand are still to come.
        total:
          type:
          - number
          - 'null'
          format: double
          description: Their grade if it counts, with marks, penalty, override and annulment.
  securitySchemes:
    token:
      type: http
      scheme: bearer
security:
- token: []
