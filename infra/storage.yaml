Resources:
  # Its keys and index come from chalicelib.core.table.SCHEMA, which the local table uses too.
  Table:
    Type: AWS::DynamoDB::Table
    # It holds the ledger, so it outlives the stack.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: expires_at, Enabled: true }

  MediaBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

Outputs:
  TableName:
    Value: { Ref: Table }
  MediaBucketName:
    Value: { Ref: MediaBucket }
