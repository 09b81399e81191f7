Parameters:
  TableMaxReadUnits:
    Type: Number
    Description: The most read units a second that the table serves, and so bills.
    Default: 10000
    MinValue: 1
  TableMaxWriteUnits:
    Type: Number
    Description: The most write units a second that the table serves, and so bills.
    Default: 4000
    MinValue: 1
  RestoredTable:
    Type: String
    Description: After a restore, the table to play on in place of the stack's own. See the runbook.
    Default: ""
    AllowedPattern: ([A-Za-z0-9_.-]{3,255})?
    ConstraintDescription: must be a table's name, or empty.

Conditions:
  IsRestored:
    Fn::Not: [{ Fn::Equals: [{ Ref: RestoredTable }, ""] }]

Resources:
  # Its keys and index come from chalicelib.core.table.SCHEMA, which the local table uses too.
  Table:
    Type: AWS::DynamoDB::Table
    # Even when a first deployment fails: its rollback could not delete a protected table.
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      DeletionProtectionEnabled: true
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: expires_at, Enabled: true }
      OnDemandThroughput:
        MaxReadRequestUnits: { Ref: TableMaxReadUnits }
        MaxWriteRequestUnits: { Ref: TableMaxWriteUnits }

  MediaBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration: &private
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - { Id: abandoned-uploads, Status: Enabled, Prefix: pending/, ExpirationInDays: 7 }
          # The daily job finds audio through its message, so it misses one whose commit failed.
          - { Id: city-voice-notes, Status: Enabled, Prefix: media/voice/, ExpirationInDays: 3 }
          - { Id: private-voice-notes, Status: Enabled, Prefix: private/voice/, ExpirationInDays: 3 }

  MediaBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: { Ref: MediaBucket }
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - &cloudfront-reads
            Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            Action: s3:GetObject
            Resource: { Fn::Sub: "${MediaBucket.Arn}/media/*" }
            Condition:
              StringEquals:
                AWS:SourceArn:
                  Fn::Sub: arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  SiteBucket:
    Type: AWS::S3::Bucket
    # CloudFormation cannot delete a bucket that holds files.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration: *private

  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: { Ref: SiteBucket }
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - <<: *cloudfront-reads
            Resource: { Fn::Sub: "${SiteBucket.Arn}/*" }
          # Makes a missing file a 404. No listing is reachable: "/" becomes /index.html.
          - <<: *cloudfront-reads
            Action: s3:ListBucket
            Resource: { Fn::GetAtt: [SiteBucket, Arn] }

Outputs:
  TableName:
    Value: { Fn::If: [IsRestored, { Ref: RestoredTable }, { Ref: Table }] }
  MediaBucketName:
    Value: { Ref: MediaBucket }
  SiteBucketName:
    Value: { Ref: SiteBucket }
