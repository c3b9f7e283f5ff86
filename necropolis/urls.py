from django.contrib import admin
from django.urls import include, path

handler400 = "campaigns.error_responses.explain_bad_request"

urlpatterns = [
    path("", include("campaigns.urls")),
    path("admin/", admin.site.urls),
]
