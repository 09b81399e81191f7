from concurrent.futures import ThreadPoolExecutor

from chalicelib.local.cloud.files import BUCKET, Files
from chalicelib.local.cloud.wire import Request


def test_requests_that_store_one_key_at_once_all_succeed_and_leave_a_whole_file(tmp_path):
    files, bodies = Files(tmp_path), [bytes([number]) * 50_000 for number in range(200)]

    def store_and_read(body):
        assert files.serve(Request("s3", "PutObject", f"/{BUCKET}/a.js", {}, body)).status == 200
        return files.read("a.js")[0]

    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(store_and_read, bodies)) <= set(bodies)
    assert [path.name for path in tmp_path.iterdir()] == ["a.js"]
