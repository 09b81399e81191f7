Parameters:
  WorkerConcurrency:
    Type: Number
    Description: The most copies of the task worker that run at once.
    Default: 32
    MinValue: 2
    MaxValue: 1000

Resources:
  Queue:
    Type: AWS::SQS::Queue
    Properties:
      # Just over the worker's timeout: a deadline that failed should be tried again soon.
      VisibilityTimeout: 60
      RedrivePolicy:
        deadLetterTargetArn: { Fn::GetAtt: [DeadLetters, Arn] }
        maxReceiveCount: 5

  DeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the most that SQS allows

  # Chalice takes only a queue that already exists, and retries a whole batch if one message fails.
  Worker:
    Properties:
      # A long job is a task that queues its own next page. Lambda would cut it off at the 16th.
      RecursiveLoop: Allow
      Events:
        WorkerSqsEventSource:
          Properties:
            # Fn::Sub, because the merge goes key by key and must replace the one Chalice wrote.
            Queue: { Fn::Sub: "${Queue.Arn}" }
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: { MaximumConcurrency: { Ref: WorkerConcurrency } }

Outputs:
  DeadLettersUrl:
    Value: { Ref: DeadLetters }
